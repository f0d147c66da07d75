// A spreadsheet that opened a file as one column saves each line as one cell, in quotes.
import { isValue } from '../reading/cells'
import { cellsOf } from './records'
import { detectSeparator } from './separator'

const QUOTED_LINE = /^"((?:[^"]|"")*)"[,;\t]*$/
const SAMPLE = { bytes: 100_000, lines: 100 }

/** The line within the quotes, if it is all in one pair of them. */
export function unquotedLine(record: string): string | undefined {
  return record[0] === '"' ? QUOTED_LINE.exec(record)?.[1].replaceAll('""', '"') : undefined
}

/** The separator and the width of the table inside the quotes, if there is one. */
export function findQuotedLines(first: Buffer, chosen?: string): { separator: string; width: number } | undefined {
  const written = first
    .toString('utf8', 0, SAMPLE.bytes)
    .split(/[\r\n]+/, SAMPLE.lines)
    .slice(0, -1)
  const quoted = written.map(unquotedLine)
  if (quoted.every((line) => line === undefined)) return undefined
  const lines = written.map((line, at) => quoted[at] ?? line)
  const separator = chosen ?? detectSeparator(Buffer.from(lines.join('\n')))
  const rows = lines.map((line) => cellsOf(line, separator) ?? [])
  const width = rows[rows.length >> 1].length
  const whole = rows.filter(({ length }) => length === width)
  const isTable = separator !== ' ' && width > 1 && whole.length > 0.7 * rows.length && !whole[0].some(isValue)
  // One column of names such as "Smith, John" has no figures in it.
  const holdsFigures = rows.some(
    (cells, at) => quoted[at] !== undefined && cells.length === width && cells.some(isValue),
  )
  return isTable && holdsFigures ? { separator, width } : undefined
}
