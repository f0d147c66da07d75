import iconv from 'iconv-lite'
import { startsLikeFormula } from '@shared/formula-guard'
import { MS_PER_DAY, type Cell, type Source } from '../formats/source'
import { isValue, textOf } from '../reading/cells'
import type { ReadTable } from '../reading/read-table'
import type { RowWriter } from './output'

const PIECE_LENGTH = 1 << 18
/** A dash for "none", a number, and the ="01200" that keeps a code's zeros. */
const HARMLESS = /^\s*(-+|[-+]\d*[.,]?\d+([eE][-+]?\d+)?|="[\w .-]*")\s*$/

/** Whether a spreadsheet would run this cell. */
function runs(cell: Cell): boolean {
  // No sign that starts a formula lies among the digits or the letters.
  const first = typeof cell === 'string' && cell !== '' ? cell.charCodeAt(0) : 48
  if (first > 64 ? first < 128 : first >= 48 && first <= 57) return false
  return startsLikeFormula(cell as string) && !HARMLESS.test(cell as string) && !isValue(cell)
}

/** With its offset, so that it names the same instant as in the source. */
function zonedTime(day: number, offset: number): string {
  const clock = new Date(Math.round(day * MS_PER_DAY))
    .toISOString()
    .replace(/(\.000)?Z/, '')
    .replace('T', ' ')
  const [hours, minutes] = [Math.abs(offset) / 60, Math.abs(offset) % 60].map((part) =>
    String(Math.floor(part)).padStart(2, '0'),
  )
  return `${clock}${offset < 0 ? '-' : '+'}${hours}:${minutes}`
}

/** Delimited text, in the dialect of the source if it has one. `tabs`: the file's name asks for them. */
export function csvRows(
  { about, dialect }: Pick<Source, 'dialect'> & { about: Pick<Source['about'], 'separator' | 'encoding'> },
  {
    frame,
    verdict: { decimal },
  }: { frame: Pick<ReadTable['frame'], 'names'>; verdict: Pick<ReadTable['verdict'], 'decimal'> },
  tabs: boolean,
  write: (bytes: Uint8Array) => void,
): RowWriter {
  const width = frame.names.length
  // One column shows no separator.
  const separator = tabs ? '\t' : ((width > 1 ? about.separator : null) ?? (decimal === ',' ? ';' : ','))
  const keepsRecords = separator === about.separator && separator !== ' '
  const encoding = about.encoding ?? 'UTF-8'
  // Without the mark, Excel would not know UTF-8.
  const { marked, newline } = dialect ?? { marked: true, newline: '\r\n' }
  const encoder = iconv.getEncoder(encoding, { addBOM: marked })
  const needsQuotes = new RegExp(`["\\r\\n\\${separator}]`)
  const quoted = (text: string): string =>
    needsQuotes.test(text) || (separator === ' ' && !text) ? `"${text.replaceAll('"', '""')}"` : text
  let pending = ''

  function written(cell: Cell | null): string {
    if (typeof cell === 'string') return quoted(runs(cell) ? `'${cell}` : cell)
    if (cell === null) return quoted('')
    if (typeof cell === 'object')
      return quoted(cell.offset === undefined ? textOf(cell) : zonedTime(cell.day, cell.offset))
    if (!Number.isFinite(cell)) return quoted('')
    return decimal === '.' ? String(cell) : quoted(String(cell).replace('.', ','))
  }

  function flush(): void {
    write(encoder.write(pending))
    pending = ''
  }

  return {
    write({ cells, record }, added, kind) {
      if (record === '\x1a') return
      const fits = !added.length || cells.length === width
      if (record !== undefined && keepsRecords && fits && !cells.some(runs)) pending += record
      else {
        const length = added.length && kind !== 'other' ? width : Math.max(cells.length, added.length && width)
        pending += Array.from({ length }, (_, column) => written(cells[column] ?? '')).join(separator)
      }
      // The narrow space of French wording is in none of the older encodings.
      for (const cell of added)
        pending += separator + written(typeof cell === 'string' ? cell.replaceAll('\u202f', '\u00a0') : cell)
      pending += newline
      if (pending.length > PIECE_LENGTH) flush()
    },
    end: flush,
  }
}
