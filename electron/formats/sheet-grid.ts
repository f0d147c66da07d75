import { SSF, type Range } from '@e965/xlsx'
import { Fault } from '@shared/fault'
import { LIMITS } from '@shared/reading'
import type { Sheet } from './sheet'
import { EXCEL_EPOCH, type Cell, type Row } from './source'

/** The serial number of 1 January 1970 in each date system. */
export const EPOCH = { from1900: EXCEL_EPOCH, from1904: 24_107 }
/** By their codes in a binary workbook. Any other is read as #N/A. */
export const ERRORS = new Map([
  [0x00, '#NULL!'],
  [0x07, '#DIV/0!'],
  [0x0f, '#VALUE!'],
  [0x17, '#REF!'],
  [0x1d, '#NAME?'],
  [0x24, '#NUM!'],
])

/** By id. Copied at once, since the library adds the formats of each workbook that it reads. */
export const BUILT_IN_FORMATS = { ...SSF.get_table() }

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

/** Gathers a sheet's cells, in any order and from any kind of workbook. Rows and columns count from 0. */
export class SheetGrid {
  readonly hidden = new Set<number>()
  readonly merges: Range[] = []
  private readonly rows = new Map<number, Row>()
  private latest?: Row
  private width = 0
  private readonly formats = new Map<string, NumberFormat>()
  /** Cells of one day are one object, which spares the garbage collector. */
  private readonly days = new Map<number, Cell>()
  private readonly units: (string | null)[] = []

  constructor(
    private readonly file: string,
    readonly from1904: boolean,
  ) {}

  /** Of those that hold something. */
  get rowCount(): number {
    return this.rows.size
  }

  set(row: number, column: number, cell: Cell): void {
    if (cell === '') return
    if (this.latest?.line !== row + 1) {
      this.latest = this.rows.get(row)
      if (!this.latest) this.rows.set(row, (this.latest = { line: row + 1, cells: [] }))
    }
    if (column >= this.width) this.width = column + 1
    if (this.rows.size * this.width > LIMITS.workbookCells)
      throw new Fault('too-large', 'fault.manyCells', { file: this.file, limit: LIMITS.workbookCells })
    const { cells } = this.latest
    while (cells.length < column) cells.push('')
    cells[column] = cell
  }

  /** A number is a date, a time or a code if its format shows it so. */
  setNumber(row: number, column: number, value: number, code = 'General'): void {
    if (!Number.isFinite(value)) return
    let format = this.formats.get(code)
    if (!format) this.formats.set(code, (format = numberFormatOf(code)))
    const { kind, unit } = format
    this.units[column] ??= unit
    if (kind === 'number' || (kind === 'padded' && !Number.isInteger(value))) return this.set(row, column, value)
    if (kind !== 'date') return this.set(row, column, SSF.format(code, value))
    // The 1900 system counts a 29 February 1900, which never was.
    const day = this.from1904 ? value - EPOCH.from1904 : value - EPOCH.from1900 + (value < 60 ? 1 : 0)
    const cell = this.days.get(day) ?? { day }
    if (Number.isInteger(day)) this.days.set(day, cell)
    this.set(row, column, cell)
  }

  finish(): Pick<Sheet, 'units' | 'rows'> {
    const rows = [...this.rows.values()].sort((a, b) => a.line - b.line)
    const end = rows.at(-1)?.line ?? 0
    for (const { s: first, e: last } of this.merges) {
      const top = this.rows.get(first.r)
      if (!top) continue
      if (first.c !== last.c) (top.spans ??= []).push([first.c, last.c])
      // A cell that is merged over several rows belongs to each of them.
      else
        for (let row = first.r + 1; row <= last.r && row < end; row++)
          if (this.rows.has(row)) this.set(row, first.c, top.cells[first.c] ?? '')
    }
    for (const row of rows) if (this.hidden.has(row.line - 1)) row.hidden = true
    return { units: Array.from(this.units, (unit) => unit ?? null), rows }
  }
}
