import type { Row } from '../formats/source'
import { textOf, unitOf, type Meaning } from './cells'
import { NOTE, ROW_LABEL } from './notes'

/** A row of the head, with what its first cells mean: those are enough to tell a header from data. */
export interface Seen extends Row {
  meanings: Meaning[]
  filled: number
}

/** The head of a source. `body` are its rows that are not mostly empty, and `usual` how many cells they fill. */
export interface Head {
  rows: Seen[]
  body: Seen[]
  usual: number
  /** The columns that hold numbers or dates. */
  valueColumns: number[]
  /** Spaces separate the cells, so they cut sentences into cells too. */
  spaced: boolean
}

export const isValue = (meaning?: Meaning): boolean => meaning?.kind === 'number' || meaning?.kind === 'date'
export const isYear = (value: number): boolean => Number.isInteger(value) && value >= 1800 && value <= 2200
const isNearYear = (value: number): boolean => value > 1500 && value < 2500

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
    const alike = next.filter((other) => valuesOf(other).every(isNearYear))
    if (!alike.length) return true
  }
  if (steps.length >= 2 && even(steps)) return !next.some((other) => even(stepsOf(valuesOf(other))))
  return steps.length >= 7 && inOrder(steps) && !next.some((other) => inOrder(stepsOf(valuesOf(other))))
}

/** The words of a row that stand over values, and how many of them are units. */
function unitsIn({ cells, meanings }: Seen, valueColumns: number[]): { words: string[]; known: number } {
  const words = valueColumns
    .filter((column) => meanings[column]?.kind === 'word')
    .map((column) => textOf(cells[column]))
  return { words, known: words.filter((word) => unitOf(word) !== null || /^[([].*[)\]]$/.test(word)).length }
}

/** For the row under the header. One word that is no unit may be a stray in a row of data; several are not. */
export function isUnitsRow(row: Seen, valueColumns: number[]): boolean {
  if (valueColumns.some((column) => isValue(row.meanings[column]))) return false
  // A dash says that a column has no unit.
  if (row.cells.every((cell) => /^[-–=:]*$/.test(textOf(cell)))) return true
  const { words, known } = unitsIn(row, valueColumns)
  return (
    (known > 0 && known * 2 >= words.length) ||
    new Set(words).size > 1 ||
    (words.length > 0 && words.length === row.filled && words.length * 2 > valueColumns.length)
  )
}

/** For the row under the header: years that complete its names, with no label of their own and no like below. */
export function isYearsRow([row, ...below]: Seen[], valueColumns: number[]): boolean {
  const valuesOf = ({ meanings }: Seen): number[] => valueColumns.map((column) => valueOf(meanings[column]))
  const next = below.slice(0, 5)
  return (
    valueColumns.length > 1 &&
    row.filled === valueColumns.length &&
    valuesOf(row).every(isYear) &&
    next.every((other) => other.filled > row.filled && !valuesOf(other).every(isNearYear))
  )
}

/** A title with a comma in it is cut into cells too, but shows its spaces. */
const isPadded = ({ cells }: Seen): boolean =>
  cells.slice(1).some((cell) => typeof cell === 'string' && cell[0] === ' ')

/** The row that names the most columns before the data begin, if any does; and the first row of the table. */
export function findHeader({ rows, body, usual, valueColumns, spaced }: Head): { header: Seen | null; start: Seen } {
  if (!valueColumns.length) {
    const first = body.find(({ filled }) => filled >= usual - 1) ?? body[0]
    return { header: first, start: first }
  }
  const valuesIn = ({ meanings }: Seen): number => valueColumns.filter((column) => isValue(meanings[column])).length
  const isData = (row: Seen): boolean => row.filled >= 0.75 * usual && valuesIn(row) * 2 >= valueColumns.length
  const holdsValues = new Set(valueColumns)
  const dataIsPadded = rows.filter(isData).some(isPadded)
  // Words past the end of the data name nothing, and lose a tie.
  const width = spaced ? usual : Math.max(usual, ...rows.filter(isData).map(({ cells }) => cells.length))
  let best: { row: Seen; score: number; complete: boolean; describes: boolean } | undefined
  let dataRows = 0
  for (const [at, row] of rows.entries()) {
    const afterGap = at > 0 && row.line > rows[at - 1].line + 1
    const labels = !best?.complete && (afterGap || !dataRows) && hasValueLabels(row, rows.slice(at + 1), valueColumns)
    const values = labels ? 0 : valuesIn(row)
    // Na and TR are names in a first row, and blanks in any other.
    const names = [...row.meanings.keys()].filter((column) => {
      if (column >= width) return false
      const { kind } = row.meanings[column]
      if (kind === 'missing') return !holdsValues.has(column) || (at === 0 && !row.meanings.some(isValue))
      return kind === 'word' || (labels && isValue(row.meanings[column]))
    })
    const overValues = names.filter((column) => holdsValues.has(column)).length
    if (!overValues || overValues * (at === 0 ? 4 : 1) < values) {
      if (isData(row) && ++dataRows >= 3 && (best?.complete || dataRows === 12)) break
      continue
    }
    if (best?.complete && !afterGap && unitsIn(row, valueColumns).known === overValues) continue
    const first = textOf(row.cells[0])
    const describesColumns = ROW_LABEL.test(first) && (holdsValues.has(0) || first.endsWith(':'))
    if (describesColumns && best?.complete && best.row.filled >= row.filled - 1 && !best.describes) continue
    const distinct = new Set(names.map((column) => textOf(row.cells[column]))).size
    const isTitle = spaced ? row.filled > usual || NOTE.test(textOf(row.cells[0])) : isPadded(row) && !dataIsPadded
    const score = (names.length + overValues + distinct / 4) * (isTitle ? 0.7 : row.filled > width ? 0.99 : 1)
    const wins = !best || score > best.score * (dataRows ? 1.3 : 1) || (afterGap && !dataRows && score === best.score)
    // Amid the data, only a row of nothing but names can be a header.
    if (!wins || (dataRows > 0 && overValues < 0.75 * valueColumns.length)) continue
    best = {
      row,
      score,
      describes: first.endsWith(':'),
      complete: !isTitle && overValues >= 0.75 * valueColumns.length,
    }
    dataRows = 0
  }
  const start = rows.find(isData) ?? body[0]
  // A lone word above several columns is a title.
  if (best && (best.row.filled > 1 || start.filled <= 2)) return { header: best.row, start }
  const [first] = body
  return { header: first.line < start.line && !first.meanings.some(isValue) ? first : null, start: first }
}
