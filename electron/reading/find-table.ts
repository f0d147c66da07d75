import { Fault } from '@shared/fault'
import type { ReadingOptions } from '@shared/reading'
import type { Row, Source } from '../formats/source'
import { alignUnder } from './aligned'
import { isBlank, meaningOf, textOf, type Meaning } from './cells'
import { findHeader, isUnitsRow, isValue, isYearsRow, type Seen } from './find-header'
import { firstTableRows } from './first-table'
import { headerRowsOf, joinedNames } from './header-rows'
import { asksQuestions, labelRowCount, namesUnits } from './label-rows'
import { STATUS } from './suffixes'

/** Where the table starts, and what its columns are called. */
export interface Frame {
  /** Its cells stand over their columns. */
  header: Row | null
  /** The header, and the rows under it that complete its names. */
  headerRows: Row[]
  /** Lines up to this one are titles, the header, or its units. */
  lastLineAbove: number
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

/** The rows between the header and the data: units, years, codes, methods, the questions in full. */
function subheadingsOf(below: Seen[], valueColumns: number[], isKept: (row: Seen) => boolean): Seen[] {
  let count = 0
  while (count < below.length - 1 && !isKept(below[count])) {
    const rest = below.slice(count)
    const isOne =
      isUnitsRow(rest[0], valueColumns) || (count === 0 && (isYearsRow(rest, valueColumns) || asksQuestions(rest)))
    const more = labelRowCount(rest, valueColumns) || Number(isOne)
    if (!more) break
    count += more
  }
  const kept = below.slice(0, count).findIndex(isKept)
  return below.slice(0, kept < 0 ? count : kept)
}

/** A lone 100m or 5K is a name, over cells that have no such suffix. */
function withoutLoneMeasures(rows: Seen[]): Seen[] {
  const isMeasure = (meaning?: Meaning): boolean =>
    meaning?.kind === 'number' && !!meaning.suffix && meaning.suffix !== STATUS
  for (const { meanings } of rows.slice(0, 10))
    meanings.forEach((meaning, column) => {
      if (isMeasure(meaning) && !rows.some((other) => other.meanings !== meanings && isMeasure(other.meanings[column])))
        meanings[column] = { kind: 'word' }
    })
  return rows
}

/** A header that the user chose is joined only with rows under it; with `single`, with none. */
export function findTable(
  source: Source,
  file: string,
  { headerRow, keepRows }: ReadingOptions,
  single = false,
): Frame {
  const spaced = source.about.separator === ' '
  const sideStart = source.strict ? undefined : sideStartOf(source.head)
  const head = source.head
    .map((row): Seen => {
      const meanings = row.cells.slice(0, sideStart ?? SEEN_COLUMNS).map(meaningOf)
      return { ...row, meanings, filled: meanings.filter(({ kind }) => kind !== 'blank').length }
    })
    .filter((row) => (source.strict || !row.cells.every(isBlank)) && row.line >= (headerRow ?? 0))
  const rows = source.strict ? head : firstTableRows(withoutLoneMeasures(head))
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
  const under = rows.filter(({ line }) => (header ? line > header.line : line >= start.line))
  const isKept = ({ line }: Seen): boolean => !!keepRows?.includes(line)
  const joins = header && !source.strict && !spaced && !single && !under.slice(0, 1).some(isKept)
  const headerRows = joins
    ? headerRowsOf(
        header,
        rows.filter(({ line }) => line < header.line),
        under,
        valueColumns,
      )
    : header
      ? [header]
      : []
  const below = under
    .filter((row) => !headerRows.includes(row))
    .map((row) => {
      const { cells } = spaced ? alignUnder(header, row) : row
      return cells === row.cells ? row : { ...row, cells, meanings: cells.map(meaningOf) }
    })
  const subheadings = header && !source.strict ? subheadingsOf(below, valueColumns, isKept) : []
  const units =
    subheadings.find(namesUnits) ??
    subheadings.slice(0, 1).find(({ cells }) => !cells.some((cell) => /\p{L} ?\?$/u.test(textOf(cell))))

  const aligned =
    headerRows.length > 1
      ? headerRows[0]
      : header && source.width === undefined
        ? overItsColumns(header, below, spaced)
        : header
  const inApostrophes = header?.cells.every((cell) => /^('.*')?$/.test(textOf(cell)))
  const given =
    (headerRows.length > 1 ? joinedNames(headerRows) : aligned?.cells)?.map((cell) =>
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
    headerRows: headerRows.length > 1 ? headerRows : aligned ? [aligned] : [],
    lastLineAbove: (subheadings.at(-1) ?? headerRows.at(-1))?.line ?? start.line - 1,
    names: uniqueNames(padded),
    named: padded.map(Boolean),
    units: padded.map((_, column) => {
      const text = textOf(units?.cells[column]).replace(/^[([](.*)[)\]]$/, '$1')
      const isLabel = column === 0 && (text.endsWith(':') || (!!units && namesUnits(units)))
      return meaningOf(text).kind === 'word' && text.length <= 12 && !isLabel ? text : null
    }),
    holdsValues: padded.map((_, column) =>
      column < SEEN_COLUMNS ? isValueColumn.has(column) : isValue(meaningOf(below.at(-1)?.cells[column])),
    ),
    sideStart,
  }
}
