import { read, SSF, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx'
import { Fault } from '@shared/fault'
import { LIMITS, type ReadingOptions } from '@shared/reading'
import type { Input } from './input'
import { otherFormat } from './other-formats'
import { chooseSheet, type Sheet } from './sheet'
import { EXCEL_EPOCH, type Cell, type Expected, type Row, type Source } from './source'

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

/** Other programs' files come in the same container as an xls. */
const OFFICE_STREAMS = { Word: 'WordDocument', PowerPoint: 'PowerPoint Document', Outlook: '__substg1.0_' }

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

  const spans = new Map<number, [number, number][]>()
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const cell = grid[start.r]?.[start.c]
    if (start.c !== end.c) spans.set(start.r, [...(spans.get(start.r) ?? []), [start.c, end.c]])
    // A cell that is merged over several rows belongs to each of them.
    else if (cell)
      for (const row of grid.slice(start.r + 1, end.r + 1))
        if (row?.some((other) => other?.v !== undefined)) row[start.c] = cell
  }
  const rows: Row[] = []
  let width = 0
  grid.forEach((row = [], index) => {
    const cells = Array.from(row, (cell, column) => (cell ? cellOf(cell, column) : ''))
    while (cells.at(-1) === '') cells.pop()
    const added: Row = { line: index + 1, cells }
    if (sheet['!rows']?.[index]?.hidden) added.hidden = true
    if (spans.has(index)) added.spans = spans.get(index)
    if (cells.length) rows.push(added)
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

export function openWorkbook(input: Input, options: ReadingOptions, expected: Expected): Source {
  const { file } = input
  const limit = LIMITS.unpackedWorkbookBytes
  if (input.size > limit) throw new Fault('too-large', 'fault.largeWorkbook', { file, limit: limit / 1e6 })
  const bytes = input.read(0, input.size)
  let book: WorkBook
  try {
    // Hidden rows come with the styles.
    book = read(bytes, { dense: true, cellStyles: true, cellText: false, cellHTML: false, cellFormula: false })
    // A damaged sheet is left out in silence, unless WTF makes it an error.
    if (book.SheetNames.some((name) => !book.Sheets[name])) read(bytes, { dense: true, WTF: true })
  } catch (error) {
    if (/password|encrypt/i.test(String(error)) || bytes.includes('manifest:encryption-data'))
      throw new Fault('unreadable', 'fault.password', { file })
    for (const [format, stream] of Object.entries(OFFICE_STREAMS))
      if (bytes.includes(stream, 0, 'utf16le')) throw otherFormat(format, file)
    throw new Fault('unreadable', 'fault.damagedWorkbook', { file })
  }
  const isHidden = (index: number): boolean => !!book.Workbook?.Sheets?.[index]?.Hidden
  const sheetOf = (name: string): Sheet => readSheet(book, name, file)
  return chooseSheet({ file, names: book.SheetNames, sheetOf, isHidden }, options, expected)
}
