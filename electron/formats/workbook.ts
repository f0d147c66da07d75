import { read, SSF, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx'
import { fromBufferPromise } from 'yauzl'
import { Fault } from '@shared/fault'
import { LIMITS, type ReadingOptions } from '@shared/reading'
import { meaningOf } from '../reading/cells'
import type { Input } from './input'
import { sheetSource, type Sheet } from './sheet'
import { EXCEL_EPOCH, type Cell, type Row, type Source } from './source'

/** The serial number of 1 January 1970 in each date system. */
const EPOCH = { from1900: EXCEL_EPOCH, from1904: 24_107 }
const ERRORS = new Map([
  [0x00, '#NULL!'],
  [0x07, '#DIV/0!'],
  [0x0f, '#VALUE!'],
  [0x17, '#REF!'],
  [0x1d, '#NAME?'],
  [0x24, '#NUM!'],
])

interface NumberFormat {
  kind: 'number' | 'date' | 'time' | 'padded'
  unit: string | null
}

function numberFormatOf(code: string): NumberFormat {
  const bare = code.replace(/"[^"]*"|\\.|\[(?![hms]+\])[^\]]*\]/gi, '')
  if (SSF.is_date(code)) return { kind: /[dy]|mmm/i.test(bare) ? 'date' : 'time', unit: null }
  // Postcodes and the like, which the sheet pads with zeros.
  if (/^00+$/.test(code)) return { kind: 'padded', unit: null }
  return { kind: 'number', unit: bare.includes('%') ? '%' : (/k?\p{Sc}/u.exec(code.replace(/\[\$/g, ''))?.[0] ?? null) }
}

function readSheet(book: WorkBook, name: string, file: string): Sheet {
  const sheet: WorkSheet = book.Sheets[name] ?? {}
  const grid: (CellObject[] | undefined)[] = sheet['!data'] ?? []
  const from1904 = book.Workbook?.WBProps?.date1904
  const formats = new Map<string, NumberFormat>()
  const units: (string | null)[] = []

  function cellOf({ t: type, v: value, z: code = 'General' }: CellObject, column: number): Cell {
    if (type === 'e') return ERRORS.get(value as number) ?? '#N/A'
    if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE'
    if (typeof value !== 'number') return value instanceof Date ? value.toISOString() : (value ?? '')
    if (!Number.isFinite(value)) return ''
    let format = formats.get(String(code))
    if (!format) formats.set(String(code), (format = numberFormatOf(String(code))))
    units[column] ??= format.unit
    if (format.kind === 'number' || (format.kind === 'padded' && !Number.isInteger(value))) return value
    if (format.kind !== 'date') return SSF.format(code, value)
    // The 1900 system counts a 29 February 1900, which never was.
    return { day: from1904 ? value - EPOCH.from1904 : value - EPOCH.from1900 + (value < 60 ? 1 : 0) }
  }

  // A label merged over several rows belongs to each of them.
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const label = grid[start.r]?.[start.c]
    if (label?.t !== 's' || start.c !== end.c) continue
    for (const row of grid.slice(start.r + 1, end.r + 1)) if (row) row[start.c] = label
  }
  const rows: Row[] = []
  let width = 0
  grid.forEach((row = [], index) => {
    const cells = Array.from(row, (cell, column) => (cell ? cellOf(cell, column) : ''))
    while (cells.at(-1) === '') cells.pop()
    if (cells.length) rows.push({ line: index + 1, cells })
    width = Math.max(width, cells.length)
    if (rows.length * width > LIMITS.workbookCells)
      throw new Fault('too-large', 'fault.manyCells', { file, limit: LIMITS.workbookCells })
  })
  return {
    name,
    siblings: book.SheetNames.filter((other) => other === name || book.Sheets[other]?.['!ref']),
    units: Array.from(units, (unit) => unit ?? null),
    rows,
  }
}

/** From 0, for an empty sheet, to 3 for one that surely holds a table. A cover page scores less. */
function tableLikeness({ rows }: Sheet): number {
  const wide = rows.slice(0, 100).filter(({ cells }) => cells.filter((cell) => cell !== '').length > 1)
  const numbers = wide.map(({ cells }) =>
    [...cells.slice(0, 100).keys()].filter((at) => meaningOf(cells[at]).kind === 'number'),
  )
  const isColumn = ({ length }: number[]): boolean => length >= Math.max(2, wide.length / 2)
  if (![...Map.groupBy(numbers.flat(), Number).values()].some(isColumn))
    return wide.length > 1 ? 1 : rows.length > 1 ? 0.5 : 0
  // A short list of labels and figures has no header.
  return wide.length >= 8 || wide[0].cells.length > 2 || !numbers[0].length ? 3 : 2
}

/** Reads the archive's directory alone, so that a huge workbook is refused before any of it is unpacked. */
async function unpackedSize(bytes: Buffer): Promise<number> {
  if (bytes.toString('latin1', 0, 2) !== 'PK') return bytes.length
  let size = 0
  for await (const entry of (await fromBufferPromise(bytes, { decodeStrings: false })).eachEntry())
    size += entry.uncompressedSize
  return size
}

export async function openWorkbook(
  input: Input,
  options: ReadingOptions,
  suits: (sheet: Source) => boolean = () => true,
): Promise<Source> {
  const { file } = input
  const limit = LIMITS.unpackedWorkbookBytes
  const tooLarge = new Fault('too-large', 'fault.largeWorkbook', { file, limit: limit / 1e6 })
  if (input.size > limit) throw tooLarge
  const bytes = input.read(0, input.size)
  let book: WorkBook
  try {
    if ((await unpackedSize(bytes)) > limit) throw tooLarge
    book = read(bytes, { dense: true, cellNF: true, cellText: false, cellHTML: false, cellFormula: false })
    // A damaged sheet is left out in silence, unless WTF makes it an error.
    if (book.SheetNames.some((name) => !book.Sheets[name])) read(bytes, { dense: true, WTF: true })
  } catch (error) {
    if (error instanceof Fault) throw error
    const locked = /password|encrypt/i.test(String(error)) || bytes.includes('manifest:encryption-data')
    throw new Fault('unreadable', locked ? 'fault.password' : 'fault.damagedWorkbook', { file })
  }

  const sheets = book.SheetNames
  if (options.sheet !== undefined) {
    const wanted = options.sheet
    const alike = sheets.find((name) => name.trim().toLowerCase() === wanted.trim().toLowerCase())
    const name = sheets.includes(wanted) ? wanted : (alike ?? sheets[Number(wanted) - 1])
    if (name === undefined) throw new Fault('bad-option', 'fault.unknownSheet', { file, sheet: wanted, sheets })
    return sheetSource(readSheet(book, name, file), options)
  }
  let best: { sheet: Sheet; score: number } | undefined
  for (const [index, name] of sheets.entries()) {
    const sheet = readSheet(book, name, file)
    const hidden = book.Workbook?.Sheets?.[index]?.Hidden
    const score = tableLikeness(sheet) - (hidden ? 1.25 : 0) - (suits(sheetSource(sheet, options)) ? 0 : 5)
    if (!best || score > best.score) best = { sheet, score }
    if (score === 3) break
  }
  if (!best) throw new Fault('no-data', 'fault.emptyFile', { file })
  return sheetSource(best.sheet, options)
}
