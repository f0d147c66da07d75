// The shapes that a column's effect may take. Each is a table on the column's axis, as in Curves.
import type { Delay } from '@shared/time'
import { range } from '../../compute/arrays'
import { quantile } from '../../compute/order'
import type { Frame } from '../../matrix/frame'
import { cellCount, interpolate, positionsOn, type Axis } from '../curves/sum'

const [KNOTS, BENDS, ROWS_FOR_A_BEND] = [12, 5, 15]
const [MOST_LEVELS, FEWEST_BLANKS] = [40, 3]
/** What a bend needs, beyond a straight line's bar. */
const BEND_BAR = 0.5

export interface Term {
  axis: Axis
  /** Each group of shapes stays or goes as one. A shape averages 0 over the rows, so 0 stands for a usual value. */
  groups: { shapes: Float64Array[]; bar: number }[]
  delay: Delay
}

export const AT_ONCE: Delay = { lag: 0, rate: 0 }

/** A blank number stays at 0, unless the shape is about blanks. */
export function centred({ columns }: Frame, axis: Axis, groups: Term['groups']): Term {
  const shares = new Float64Array(cellCount(axis) + 1)
  for (const position of positionsOn(axis, columns[axis.column].values)) {
    const cell = Math.floor(position)
    shares[cell] += 1 - (position - cell)
    shares[cell + 1] += position - cell
  }
  for (const shape of groups.flatMap(({ shapes }) => shapes)) {
    const cells = shape.subarray(0, axis.isCategory || shape.at(-1) ? shape.length : -1)
    const rows = cells.reduce((total, _, cell) => total + shares[cell], 0)
    const mean = cells.reduce((total, value, cell) => total + shares[cell] * value, 0) / rows || 0
    cells.forEach((value, cell) => (cells[cell] = value - mean))
  }
  return { axis, groups, delay: AT_ONCE }
}

/** The commonest levels. Any other counts as the average. */
export function levelTerm(frame: Frame, column: number, bar: number): Term[] {
  const { values, levels } = frame.columns[column]
  const counts = new Int32Array(levels ?? 0)
  for (const code of values) counts[code]++
  const present = range(0, counts.length).filter((code) => counts[code])
  if (present.length < 2) return []
  const points = Float64Array.from(present.sort((a, b) => counts[b] - counts[a]).slice(0, MOST_LEVELS)).sort()
  const shapes = range(0, points.length > 2 ? points.length : 1).map((cell) =>
    new Float64Array(points.length + 1).fill(1, cell, cell + 1),
  )
  const term = centred(frame, { column, isCategory: true, points }, [{ shapes, bar }])
  if (present.length <= MOST_LEVELS) for (const shape of shapes) shape[points.length] = 0
  return [term]
}

/** A line, which goes on for as far again beyond the values that were seen; its bends; and its blanks. */
function numberTerm(frame: Frame, column: number, bar: number): Term[] {
  const sorted = frame.columns[column].values.filter((value) => !Number.isNaN(value)).sort()
  if (!sorted.length) return []
  const distinct = sorted.filter((value, i) => value !== sorted[i - 1])
  const knots =
    distinct.length <= KNOTS ? [...distinct] : [...new Set(range(0, KNOTS + 1).map((i) => quantile(sorted, i / KNOTS)))]
  const [low, width] = [knots[0], knots[knots.length - 1] - knots[0]]
  const points = Float64Array.from(new Set([low - width, ...knots, low + 2 * width]))
  const shapeOf = (height: (point: number, at: number) => number, blank = 0): Float64Array =>
    Float64Array.of(...points.map(height), blank)
  const bends = range(1, Math.min(BENDS, knots.length - 2, Math.floor(sorted.length / ROWS_FOR_A_BEND) - 1) + 1).map(
    (order) =>
      shapeOf((point, at) => {
        // Halfway between the value and its rank, so that a skewed column bends where its rows are.
        const share = ((point - low) / width + (at - 1) / (knots.length - 1)) / 2
        return share > 0 && share < 1 ? Math.sin(Math.PI * order * share) / order ** 1.5 : 0
      }),
  )
  const groups = [
    { shapes: width ? [shapeOf((point) => (point - low) / width)] : [], bar },
    { shapes: bends, bar: bar + BEND_BAR },
    { shapes: frame.rows - sorted.length >= FEWEST_BLANKS ? [shapeOf(() => 0, 1)] : [], bar },
  ].filter(({ shapes }) => shapes.length)
  return groups.length ? [centred(frame, { column, isCategory: false, points }, groups)] : []
}

/** The more columns are tried, the more evidence each needs. */
export function driverTerms(frame: Frame, columns: number[]): Term[] {
  const bar = 1 + Math.log(columns.length) / 2
  return columns.flatMap((column) =>
    (frame.columns[column].levels === null ? numberTerm : levelTerm)(frame, column, bar),
  )
}

/** Some of a term's shapes on each row, before any delay. */
export function shapesOn({ columns }: Frame, axis: Axis, shapes: Float64Array[]): Float64Array[] {
  const positions = positionsOn(axis, columns[axis.column].values)
  return shapes.map((shape) => {
    const values = new Float64Array(positions.length)
    for (let row = 0; row < values.length; row++) values[row] = interpolate(shape, positions[row])
    return values
  })
}
