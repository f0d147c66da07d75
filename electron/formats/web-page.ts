import { Parser } from 'htmlparser2'
import { Fault } from '@shared/fault'
import { LIMITS, type ReadingOptions } from '@shared/reading'
import { otherFormat } from './other-formats'
import { chooseSheet, type Sheet } from './sheet'
import type { Cell, Expected, Row, Source } from './source'
import type { Text } from './text'

/** The most that a browser allows. */
const WIDEST_SPAN = 1000
const UNSEEN = new Set(['script', 'style', 'title'])
const BREAKS = new Set(['br', 'p', 'div', 'li'])

/** A table, as its tags come. */
class Grid {
  readonly rows: Row[] = []
  /** The cell that is open. */
  cell?: { text: string; attributes: Record<string, string> }
  private row: Row = { line: 0, cells: [] }
  /** By column: a cell from above, and the last line that it covers. */
  private readonly hanging: { cell: Cell; until: number }[] = []

  startRow(): void {
    this.endRow()
    this.row = { line: this.row.line + 1, cells: [] }
  }

  endRow(): void {
    this.endCell()
    const { row, hanging } = this
    while (row.cells.length < hanging.length) if (!this.takeHanging()) row.cells.push('')
    while (row.cells.at(-1) === '') row.cells.pop()
    if (row.cells.length && this.rows.at(-1) !== row) this.rows.push(row)
  }

  /** Returns how many places the cell took. */
  endCell(): number {
    if (!this.cell) return 0
    const { text, attributes } = this.cell
    this.cell = undefined
    if (!this.row.line) this.row.line = 1
    while (this.takeHanging());
    const { cells, line } = this.row
    // Excel's own pages carry the figure beside its rounded display.
    const exact = /%|[-/:]\d/.test(text.slice(1)) ? NaN : Number(attributes['x:num'] || NaN)
    const cell = Number.isFinite(exact) ? exact : text.replace(/[ \t\r\n]+/g, ' ').trim()
    const across = Math.max(1, Math.min(WIDEST_SPAN, parseInt(attributes.colspan) || 1))
    const until = line + (parseInt(attributes.rowspan) || 1) - 1
    if (across > 1) (this.row.spans ??= []).push([cells.length, cells.length + across - 1])
    for (let place = 0; place < across; place++) {
      if (until > line) this.hanging[cells.length] = { cell: across > 1 ? '' : cell, until }
      cells.push(place ? '' : cell)
    }
    return across
  }

  private takeHanging(): boolean {
    const { cells, line } = this.row
    const above = this.hanging.at(cells.length)
    return !!above && above.until >= line && cells.push(above.cell) > 0
  }
}

/** The tables of a web page, which many programs export and call .xls. Cells stay as written, and are typed as text is. */
export async function openWebPage(text: Text, options: ReadingOptions, expected: Expected): Promise<Source> {
  const { file } = text.input
  const grids: Grid[] = []
  const open: Grid[] = []
  let unseen = false
  let places = 0
  const count = (more = 0): void => {
    if ((places += more) > LIMITS.workbookCells)
      throw new Fault('too-large', 'fault.manyCells', { file, limit: LIMITS.workbookCells })
  }
  const parser = new Parser({
    onopentag(name, attributes) {
      const grid = open.at(-1)
      if (name === 'table') open.push(grids[grids.push(new Grid()) - 1])
      else if (UNSEEN.has(name)) unseen = true
      else if (name === 'tr') grid?.startRow()
      else if (grid && (name === 'td' || name === 'th')) {
        count(grid.endCell())
        grid.cell = { text: '', attributes }
      } else if (grid?.cell && BREAKS.has(name)) grid.cell.text += ' '
    },
    ontext(piece) {
      const cell = open.at(-1)?.cell
      if (cell && !unseen) cell.text += piece
    },
    onclosetag(name) {
      if (name === 'table') open.pop()?.endRow()
      else if (name === 'td' || name === 'th') count(open.at(-1)?.endCell())
      else if (UNSEEN.has(name)) unseen = false
    },
  })
  parser.write(await text.whole())
  if (open.length) throw new Fault('unreadable', 'fault.damagedFile', { file })
  parser.end()

  const tables = grids.filter(({ rows }) => rows.length)
  if (!tables.length) throw otherFormat('page', file)
  const names = tables.map((_, at) => `Sheet${at + 1}`)
  const sheetOf = (name: string): Sheet => ({
    name,
    siblings: names,
    units: [],
    rows: tables[names.indexOf(name)].rows,
  })
  return chooseSheet({ file, names, sheetOf }, options, expected)
}
