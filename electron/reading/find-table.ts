import { Fault } from '@shared/fault'
import type { ReadingOptions } from '@shared/reading'
import { t } from '@shared/wording'
import type { Row, Source } from '../formats/source'
import { isBlank, meaningOf, textOf, unitOf, type Meaning } from './cells'

/** Where the table starts, and what its columns are called. */
export interface Frame {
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
}

/** A row of the head, with what its first cells mean: those are enough to tell a header from data. */
interface Seen extends Row {
  meanings: Meaning[]
  filled: number
}
const SEEN_COLUMNS = 400

const isValue = (meaning?: Meaning): boolean => meaning?.kind === 'number' || meaning?.kind === 'date'
const isYear = (value: number): boolean => Number.isInteger(value) && value >= 1800 && value <= 2200

function valueOf(meaning?: Meaning): number {
  if (meaning?.kind === 'number') return meaning.point || meaning.comma
  return meaning?.kind === 'date' ? meaning.dayFirst || meaning.monthFirst : NaN
}

/** Whether a row's values are labels: years, months, wavelengths. They run in order, as the next rows' do not. */
function hasValueLabels(row: Seen, below: Seen[], columns: number[]): boolean {
  const labelled = columns.filter((column) => isValue(row.meanings[column]))
  const valuesOf = ({ meanings }: Seen): number[] => labelled.map((column) => valueOf(meanings[column]))
  const stepsOf = (values: number[]): number[] => values.slice(1).map((value, at) => value - values[at])
  const inOrder = (steps: number[]): boolean => steps.every((step) => step > 0) || steps.every((step) => step < 0)
  const even = (steps: number[]): boolean =>
    inOrder(steps) && steps.every((step) => Math.abs(step / steps[0] - 1) < 1e-6)
  if (!labelled.length || !below.length) return false
  const values = valuesOf(row)
  const steps = stepsOf(values)
  const next = below.slice(0, 5)
  const dated = ({ meanings }: Seen): boolean => labelled.every((column) => meanings[column]?.kind === 'date')
  if (dated(row)) return !next.some(dated)
  if (values.every(isYear) && (values.length > 1 || row.filled > 1)) {
    const alike = next.filter((other) => valuesOf(other).every((value) => value > 1500 && value < 2500))
    if (!alike.length) return true
  }
  if (steps.length >= 2 && even(steps)) return !next.some((other) => even(stepsOf(valuesOf(other))))
  return steps.length >= 7 && inOrder(steps) && !next.some((other) => inOrder(stepsOf(valuesOf(other))))
}

/** The row that names the most columns before the data begin; null if the data come first. */
function findHeader(rows: Seen[], body: Seen[], valueColumns: number[]): { header: Seen | null; start: Seen } {
  const isData = (row: Seen): boolean =>
    body.includes(row) &&
    valueColumns.filter((column) => isValue(row.meanings[column])).length * 2 >= valueColumns.length
  if (!valueColumns.length) return { header: body[0], start: body[0] }
  const isValueColumn = new Set(valueColumns)
  const isPadded = ({ cells }: Seen): boolean =>
    cells.slice(1).some((cell) => typeof cell === 'string' && cell[0] === ' ')
  const padded = body.slice(1).some(isPadded)
  let best: { row: Seen; score: number } | undefined
  let dataInARow = 0
  for (const [at, row] of rows.entries()) {
    const labels = hasValueLabels(row, rows.slice(at + 1), valueColumns)
    const isName = (meaning: Meaning, column: number): boolean =>
      isValueColumn.has(column) && meaning.kind === 'missing'
        ? at === 0 && !row.meanings.some(isValue)
        : meaning.kind === 'word' || meaning.kind === 'missing' || (labels && isValue(meaning))
    const names = [...row.meanings.keys()].filter((column) => isName(row.meanings[column], column))
    const overValues = names.filter((column) => isValueColumn.has(column)).length
    const values = labels ? 0 : valueColumns.filter((column) => isValue(row.meanings[column])).length
    if (
      overValues > 0 &&
      (overValues >= values || (!best && at === 0 && overValues * 4 >= values)) &&
      !(best && isUnitsRow(row, valueColumns, true))
    ) {
      const distinct = new Set(names.map((column) => textOf(row.cells[column]))).size
      // A title with a comma in it is cut into cells too, but shows its spaces.
      const score = (names.length + overValues + distinct / 4) * (isPadded(row) && !padded ? 0.7 : 1)
      const afterGap = best && row.line > rows[at - 1].line + 1 && dataInARow === 0
      if (!best || score > best.score * (dataInARow ? 1.3 : 1) || (afterGap && score === best.score))
        best = { row, score }
      if (best.row === row) dataInARow = 0
    } else if (isData(row) && ++dataInARow === 3) break
  }
  const start = rows.find(isData) ?? body[0]
  // A lone word above several columns is a title.
  const header = best && (best.row.filled > 1 || start.filled <= 2) ? best.row : null
  if (header) return { header, start }
  const first = body[0]
  return { header: first.line < start.line && !first.meanings.some(isValue) ? first : null, start: first }
}

/** With `surely`, only known units count; otherwise any row of words over all the numbers does. */
function isUnitsRow({ cells, meanings }: Seen, valueColumns: number[], surely = false): boolean {
  if (valueColumns.some((column) => isValue(meanings[column]))) return false
  const words = valueColumns
    .filter((column) => meanings[column]?.kind === 'word')
    .map((column) => textOf(cells[column]))
  const known = words.filter((word) => unitOf(word) !== null || /^[([].*[)\]]$/.test(word)).length
  return (known > 0 && known * 2 >= words.length) || (!surely && new Set(words).size > 1)
}

function uniqueNames(given: string[]): string[] {
  const written = new Set(given)
  const taken = new Set<string>()
  const copies = new Map<string, number>()
  return given.map((text, column) => {
    const base = text || t('reading.unnamedColumn', { position: String(column + 1) })
    let name = base
    while (taken.has(name) || (name !== text && written.has(name))) {
      copies.set(base, (copies.get(base) ?? 1) + 1)
      name = `${base} (${copies.get(base)})`
    }
    taken.add(name)
    return name
  })
}

/** R leaves the column of row names out of its header. */
function lacksFirstName(header: Row, data: Row[]): boolean {
  const firsts = data.map(({ cells }) => textOf(cells[0]))
  return (
    data.length > 1 &&
    data.every(({ cells }) => cells.length === header.cells.length + 1 && !isBlank(cells.at(-1))) &&
    new Set(firsts).size === data.length &&
    firsts.every((text, row) => text === String(row + 1) || meaningOf(text).kind === 'word') &&
    // Unquoted decimal commas would add a cell too.
    (firsts[0] === '1' || !data.every(({ cells }) => cells.slice(-2).every((cell) => /^-?\d+$/.test(textOf(cell)))))
  )
}

export function findTable(source: Source, file: string, { headerRow, keepRows }: ReadingOptions): Frame {
  const rows = source.head
    .map((row): Seen => {
      const meanings = row.cells.slice(0, SEEN_COLUMNS).map(meaningOf)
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
      ? findHeader(rows, body, valueColumns)
      : { header: headerRow === 0 && !source.strict ? null : rows[0], start: body[0] }
  const below = rows.filter(({ line }) => (header ? line > header.line : line >= start.line))
  const units =
    header &&
    !source.strict &&
    below.length > 1 &&
    !keepRows?.includes(below[0].line) &&
    isUnitsRow(below[0], valueColumns)
      ? below[0]
      : null

  const given =
    header?.cells.map((cell) =>
      textOf(cell)
        .normalize()
        .replace(/\s*[\r\n]\s*/g, ' ')
        .replace(/\u00a0/g, ' '),
    ) ?? []
  if (header && source.width === undefined && lacksFirstName(header, below)) given.unshift('')
  const width = source.width ?? (header ? given.length : start.cells.length)
  const padded = Array.from({ length: width }, (_, column) => given[column] ?? '')
  const isValueColumn = new Set(valueColumns)
  return {
    header,
    lastLineAbove: (units ?? header)?.line ?? start.line - 1,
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
  }
}
