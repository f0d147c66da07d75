import { Fault } from '@shared/fault'
import type { ReadingOptions } from '@shared/reading'
import type { Row, Source } from '../formats/source'
import { isBlank, meaningOf, textOf, type Meaning } from './cells'
import { findHeader, isUnitsRow, isValue, isYearsRow, type Seen } from './find-header'

/** Where the table starts, and what its columns are called. */
export interface Frame {
  /** Its cells stand over their columns. */
  header: Row | null
  /** Lines up to this one are titles, the header, or its units. */
  lastLineAbove: number
  unitsLine: number | null
  names: string[]
  /** Whether the file gives each column a name. */
  named: boolean[]
  units: (string | null)[]
  /** Whether each column holds numbers or dates, as far as the head shows. */
  holdsValues: boolean[]
  /** From this column on, cells stand beside the table, and say nothing of its rows. */
  sideStart?: number
}

const SEEN_COLUMNS = 400

function uniqueNames(given: string[]): string[] {
  const written = new Set(given)
  const taken = new Set<string>()
  const copies = new Map<string, number>()
  return given.map((text, column) => {
    // Settings and models find a column by its name, so that is the same in every language.
    const base = text || `Column ${column + 1}`
    let name = base
    while (taken.has(name) || (name !== text && written.has(name))) {
      copies.set(base, (copies.get(base) ?? 1) + 1)
      name = `${base} (${copies.get(base)})`
    }
    taken.add(name)
    return name
  })
}

/** An empty column, past which few rows have anything: a pivot table, a key or remarks. */
function sideStartOf(rows: readonly Row[]): number | undefined {
  const filled: number[] = []
  for (const { cells } of rows)
    for (const [column, cell] of cells.slice(0, SEEN_COLUMNS).entries())
      filled[column] = (filled[column] ?? 0) + Number(!isBlank(cell))
  const full = [...filled.keys()].filter((column) => filled[column] * 2 > rows.length)
  // One full column may be titles and notes around a short table.
  const gap = full.length > 1 ? filled.indexOf(0, full.at(-1)) : -1
  return gap > 0 && filled.slice(gap).some(Boolean) ? gap : undefined
}

/** Whether a column is no part of the table: it lies to the side, and the header does not name it. */
export function standsBeside({ header, named, sideStart = Infinity }: Frame, column: number): boolean {
  return !!header && column >= sideStart && !named[column]
}

/** R leaves the column of row names out of its header. */
function lacksFirstName(header: Row, data: Row[], spaced: boolean): boolean {
  const firsts = data.map(({ cells }) => textOf(cells[0]))
  // Row numbers have gaps once rows were filtered. R quotes them, unlike other numbers.
  const mayHaveGaps = spaced || data.every(({ record = '' }) => /^"\d+".*[^"]$|^"\d+".[^"]/.test(record))
  return (
    data.length > 1 &&
    data.every(({ cells }) => cells.length === header.cells.length + 1 && !isBlank(cells.at(-1))) &&
    new Set(firsts).size === data.length &&
    firsts.every(
      (text, row) => (mayHaveGaps ? /^\d+$/.test(text) : text === String(row + 1)) || meaningOf(text).kind === 'word',
    ) &&
    // Unquoted decimal commas would add a cell too.
    (firsts[0] === '1' ||
      mayHaveGaps ||
      !data.every(({ cells }) => cells.slice(-2).every((cell) => /^-?\d+$/.test(textOf(cell)))))
  )
}

function overItsColumns(header: Row, data: Row[], spaced: boolean): Row {
  const { line, cells } = header
  // NumPy and gnuplot write their header as a comment.
  if (spaced && cells[0] === '#' && data[0]?.cells.length === cells.length - 1) return { line, cells: cells.slice(1) }
  return lacksFirstName(header, data, spaced) ? { line, cells: ['', ...cells] } : header
}

export function findTable(source: Source, file: string, { headerRow, keepRows }: ReadingOptions): Frame {
  const spaced = source.about.separator === ' '
  const sideStart = source.strict ? undefined : sideStartOf(source.head)
  const rows = source.head
    .map((row): Seen => {
      const meanings = row.cells.slice(0, sideStart ?? SEEN_COLUMNS).map(meaningOf)
      return { ...row, meanings, filled: meanings.filter(({ kind }) => kind !== 'blank').length }
    })
    .filter((row) => (source.strict || !row.cells.every(isBlank)) && row.line >= (headerRow ?? 0))
  if (!rows.length && !headerRow) throw new Fault('no-data', 'fault.emptyFile', { file })
  if (headerRow && rows[0]?.line !== headerRow)
    throw new Fault('bad-option', 'fault.emptyHeaderRow', { file, headerRow })

  const usual = rows.map(({ filled }) => filled).sort((a, b) => a - b)[Math.floor(rows.length * 0.8)]
  const body = rows.filter(({ filled }) => filled * 2 > usual || !usual)
  const count = (column: number, test: (meaning?: Meaning) => boolean): number =>
    body.slice(1).filter(({ meanings }) => test(meanings[column])).length
  const seenWidth = Math.max(...rows.map(({ meanings }) => meanings.length))
  const valueColumns = [...Array(seenWidth).keys()].filter(
    (column) =>
      count(column, isValue) >=
      Math.max(
        1,
        count(column, (meaning) => meaning?.kind === 'word'),
      ),
  )

  const { header, start } =
    headerRow === undefined && !source.strict
      ? findHeader({ rows, body, usual, valueColumns, spaced })
      : { header: headerRow === 0 && !source.strict ? null : rows[0], start: body[0] }
  const below = rows.filter(({ line }) => (header ? line > header.line : line >= start.line))
  const units =
    header &&
    !source.strict &&
    below.length > 1 &&
    !keepRows?.includes(below[0].line) &&
    (isUnitsRow(below[0], valueColumns) || isYearsRow(below, valueColumns))
      ? below[0]
      : null

  // Loggers and survey tools add further rows of words: codes, methods, the questions in full.
  const isSubheading = (row: Seen): boolean => !keepRows?.includes(row.line) && isUnitsRow(row, valueColumns)
  const lastAbove = units && (below[below.findIndex((row) => row !== units && !isSubheading(row)) - 1] ?? units)

  const aligned = header && source.width === undefined ? overItsColumns(header, below, spaced) : header
  const inApostrophes = header?.cells.every((cell) => /^('.*')?$/.test(textOf(cell)))
  const given =
    aligned?.cells.map((cell) =>
      textOf(cell)
        .slice(...(inApostrophes ? [1, -1] : []))
        .normalize()
        .replace(/\s*[\r\n]\s*/g, ' ')
        .replace(/\u00a0/g, ' '),
    ) ?? []
  const width = source.width ?? (header ? given.length : start.cells.length)
  const padded = Array.from({ length: width }, (_, column) => given[column] ?? '')
  const isValueColumn = new Set(valueColumns)
  return {
    header: aligned,
    lastLineAbove: (lastAbove ?? header)?.line ?? start.line - 1,
    unitsLine: units?.line ?? null,
    names: uniqueNames(padded),
    named: padded.map(Boolean),
    units: padded.map((_, column) => {
      const text = textOf(units?.cells[column]).replace(/^[([](.*)[)\]]$/, '$1')
      return meaningOf(text).kind === 'word' && text.length <= 12 ? text : null
    }),
    holdsValues: padded.map((_, column) =>
      column < SEEN_COLUMNS ? isValueColumn.has(column) : isValue(meaningOf(below.at(-1)?.cells[column])),
    ),
    sideStart,
  }
}
