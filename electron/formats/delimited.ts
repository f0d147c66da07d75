import { Fault } from '@shared/fault'
import { LIMITS, readingOptionsSchema, type ReadingOptions } from '@shared/reading'
import { keptCopy } from './input'
import { PlainLineReader } from './plain-line'
import { findQuotedLines, unquotedLine } from './quoted-lines'
import { BYTE, cellsOf, recordEnd } from './records'
import { detectSeparator } from './separator'
import { yieldToEventLoop, isHeadFull, type Row, type Source } from './source'
import type { Text } from './text'

/** Unassigned and control characters, but for tabs, line and page breaks, and the end-of-file mark of DOS. */
// eslint-disable-next-line no-control-regex
const CONTROLS = /[\0-\x08\x0e-\x19\x1c-\x1f\p{Co}\p{Cn}]/gu
const MARKUP = /^\s*<[!?a-z][^>,;\t]*>\s*</i
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*\r?$/im

function checkIsText(start: string, file: string): void {
  if ((start.match(CONTROLS)?.length ?? 0) > start.length / 200 || MARKUP.test(start))
    throw new Fault('unreadable', 'fault.notTable', { file })
}

/** Cuts a text into rows, block by block. */
class RowReader {
  private line = 1

  constructor(
    private readonly file: string,
    private readonly separator: string,
    /** If whole lines are in quotes, how many cells each holds. */
    private readonly quotedWidth: number | undefined,
    /** Returns true to stop. */
    private readonly add: (row: Row) => boolean,
    private readonly plain?: PlainLineReader,
  ) {}

  async readAll(text: Text, report?: (share: number) => void): Promise<void> {
    // Starts with the `rest` of the last block: a row that was not complete.
    let buffer = Buffer.alloc(0)
    let rest = 0
    for await (const { bytes, share, last } of text.blocks()) {
      report?.(share)
      if (buffer.length < rest + bytes.length)
        buffer = Buffer.concat([buffer.subarray(0, rest)], 2 * rest + bytes.length)
      const joined = buffer.subarray(0, rest + bytes.copy(buffer, rest))
      // A final CR may be half of a line break.
      const lines = last ? joined.length : 1 + Math.max(joined.lastIndexOf(BYTE.lf), joined.lastIndexOf(BYTE.cr, -2))
      const used = this.readBlock(joined.subarray(0, lines), last)
      if (used < 0) return
      rest = joined.subarray(used).copy(buffer)
      if (rest > LIMITS.rowBytes) throw this.fault('too-large', 'fault.longRow', LIMITS.rowBytes / 1e6)
      await yieldToEventLoop()
    }
  }

  /** Returns how many bytes were used, or -1 when told to stop. */
  private readBlock(bytes: Buffer, last: boolean): number {
    const lastBreak = Math.max(bytes.lastIndexOf(BYTE.lf), bytes.lastIndexOf(BYTE.cr))
    let at = 0
    while (at < bytes.length) {
      let end = this.plain && at < lastBreak ? this.plain.read(bytes, at, this.line) : -1
      if (end < 0) {
        end = recordEnd(bytes, at, this.separator.charCodeAt(0))
        if (end < 0 && (last || bytes.length - at > 4 * LIMITS.cellLength))
          throw this.fault('unreadable', 'fault.openQuote')
        if (end < 0) break
        if (this.readRecord(bytes.toString('utf8', at, end), end === bytes.length)) return -1
      }
      at = end + (bytes[end] === BYTE.cr && bytes[end + 1] === BYTE.lf ? 2 : 1)
      this.line++
    }
    return at
  }

  private readRecord(written: string, unfinished: boolean): boolean {
    const inner = this.quotedWidth && unquotedLine(written)
    const record = inner && cellsOf(inner, this.separator)?.length === this.quotedWidth ? inner : written
    const isDirective = (this.line === 1 && SEPARATOR_LINE.test(record)) || record === '\x1a'
    const cells = isDirective ? [] : cellsOf(record, this.separator)
    if (!cells) throw this.fault('unreadable', 'fault.openQuote')
    if (cells.length > LIMITS.columns) throw this.fault('too-large', 'fault.manyColumns', LIMITS.columns)
    if (record.length > LIMITS.cellLength && cells.some(({ length }) => length > LIMITS.cellLength))
      throw this.fault('too-large', 'fault.longCell', LIMITS.cellLength)
    const stop = this.add({ line: this.line, cells, unfinished, record })
    this.line += record.match(/\r\n?|\n/g)?.length ?? 0
    return stop
  }

  private fault(
    code: 'unreadable' | 'too-large',
    key: `fault.${'openQuote' | 'longRow' | 'longCell' | 'manyColumns'}`,
    limit = 0,
  ): Fault {
    return new Fault(code, key, { file: this.file, line: this.line, limit })
  }
}

export async function openDelimited(text: Text, first: Buffer, options: ReadingOptions): Promise<Source> {
  const { input } = text
  const start = first.toString('utf8', 0, 8192)
  checkIsText(start, input.file)
  const declared = readingOptionsSchema.shape.separator.safeParse(SEPARATOR_LINE.exec(start.split(/[\r\n]/)[0])?.[1])
  const quoted = findQuotedLines(first, options.separator ?? declared.data)
  const separator = options.separator ?? declared.data ?? quoted?.separator ?? detectSeparator(first)

  const head: Row[] = []
  let rows = 0
  let cells = 0
  await new RowReader(input.file, separator, quoted?.width, (row) => {
    const isEmpty = row.cells.every((cell) => cell === '')
    if (!isEmpty) head.push(row)
    if (!isEmpty || row.line <= (options.headerRow ?? 0)) rows++
    if (!isEmpty && row.line >= (options.headerRow ?? 0)) cells += row.cells.length
    return isHeadFull(rows, cells, options.headerRow)
  }).readAll(text)

  return {
    get about() {
      return { format: 'delimited' as const, sheets: [], sheet: null, separator, encoding: text.encoding ?? 'UTF-8' }
    },
    dialect: {
      marked: /^(efbbbf|fffe|feff)/.test(input.read(0, 3).toString('hex')),
      newline: /\r\n?|\n/.exec(start)?.[0] ?? '\n',
    },
    head,
    feed(sink, report) {
      const plain = new PlainLineReader(sink.plain, separator.charCodeAt(0))
      const add = (row: Row): boolean => {
        sink.add(row)
        return false
      }
      return new RowReader(input.file, separator, quoted?.width, add, quoted ? undefined : plain).readAll(text, report)
    },
    copy: () => keptCopy(input),
  }
}
