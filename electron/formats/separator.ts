import { isValue } from '../reading/cells'
import { cellsOf, recordEnd } from './records'

/** In order of preference, where two fit equally well: a comma may also be a decimal mark. */
const SEPARATORS = ['\t', ';', '|', ',']
const SAMPLE = { records: 120, bytes: 200_000, cells: 12 }

function sampleRecords(bytes: Buffer, separator: string): string[][] {
  const records: string[][] = []
  for (let at = 0; at < bytes.length && records.length < SAMPLE.records;) {
    if (at > SAMPLE.bytes && records.length > 2) break
    const end = recordEnd(bytes, at, separator.charCodeAt(0))
    if (end < 0) break
    const record = bytes.toString('utf8', at, end)
    if (record.trim()) records.push(cellsOf(record, separator) ?? [record])
    at = end + 1
  }
  return records
}

/** From 0 to 1: how evenly a separator cuts the lines, and how many pieces are values, or hold a likelier separator. */
function fitOf(bytes: Buffer, separator: string): { evenness: number; values: number; uncut: number } {
  const records = bytes.includes(separator) ? sampleRecords(bytes, separator) : []
  const cut = records.filter((cells) => cells.length > 1)
  // One column of numbers such as 1,5 or 1 250, under its name.
  const wholeValues = cut.filter((cells) => isValue(cells.join(separator))).length
  if (!cut.length || (records[0].length === 1 && wholeValues === cut.length))
    return { evenness: 0, values: 0, uncut: 0 }
  const commonest = Math.max(...[...Map.groupBy(cut, (cells) => cells.length).values()].map(({ length }) => length))
  const pieces = cut.flatMap((cells) => cells.slice(0, SAMPLE.cells)).filter((cell) => cell.trim())
  const likelier = SEPARATORS.slice(0, SEPARATORS.indexOf(separator))
  return {
    uncut: pieces.filter((piece) => likelier.some((other) => piece.includes(other))).length / (pieces.length || 1),
    evenness: (commonest + cut.length) / 2 / records.length,
    values: pieces.filter(isValue).length / (pieces.length || 1),
  }
}

export function detectSeparator(bytes: Buffer): string {
  const [best] = SEPARATORS.map((separator) => ({ separator, ...fitOf(bytes, separator) }))
    .filter(({ evenness }) => evenness > 0.2)
    .sort((a, b) => b.evenness + b.values - b.uncut - (a.evenness + a.values - a.uncut))
  if (best && best.values > 0) return best.separator
  const spaces = fitOf(bytes, ' ')
  if (spaces.evenness > 0.7 && spaces.values > 0.3 && (!best || spaces.evenness >= best.evenness)) return ' '
  // A single column has no separator: any that it lacks will do.
  return best?.separator ?? SEPARATORS.find((separator) => !bytes.includes(separator)) ?? SEPARATORS[0]
}
