import { read, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx'
import { Fault } from '@shared/fault'
import { LIMITS, type ReadingOptions } from '@shared/reading'
import { tooLargeWorkbook, type Input } from './input'
import { cellOfValue } from './listed'
import { otherFormat } from './other-formats'
import { chooseSheet, type Sheet } from './sheet'
import { ERRORS, SheetGrid } from './sheet-grid'
import type { Expected, Source } from './source'

/** Other programs' files come in the same container as an xls. */
const OFFICE_STREAMS = { Word: 'WordDocument', PowerPoint: 'PowerPoint Document', Outlook: '__substg1.0_' }

function readSheet(book: WorkBook, name: string, file: string): Sheet {
  const sheet: WorkSheet = book.Sheets[name] ?? {}
  const rows: (CellObject | undefined)[][] = sheet['!data'] ?? []
  const grid = new SheetGrid(file, !!book.Workbook?.WBProps?.date1904)
  rows.forEach((cells, row) => {
    if (sheet['!rows']?.[row]?.hidden) grid.hidden.add(row)
    cells?.forEach((cell, column) => {
      const { t: type, v: value, z: code = 'General' } = cell ?? {}
      if (type === 'e') grid.set(row, column, ERRORS.get(value as number) ?? '#N/A')
      else if (typeof value === 'number') grid.setNumber(row, column, value, String(code))
      else grid.set(row, column, value instanceof Date ? value.toISOString() : cellOfValue(value))
    })
  })
  for (const merge of sheet['!merges'] ?? []) grid.merges.push(merge)
  const siblings = book.SheetNames.filter((other) => other === name || book.Sheets[other]?.['!ref'])
  return { name, siblings, ...grid.finish() }
}

/** Any kind of workbook, parsed whole. */
export function openWorkbook(input: Input, options: ReadingOptions, expected: Expected): Promise<Source> {
  const { file } = input
  if (input.size > LIMITS.unpackedWorkbookBytes) throw tooLargeWorkbook(file)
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
