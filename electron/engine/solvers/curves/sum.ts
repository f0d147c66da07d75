// A fitted Curves model: a plain sum of tables, each read at a row's place on one or two axes.
import type { Frame } from '../../matrix/frame'

/**
 * How a column's values fall on cells. A number has a cell for each knot, is interpolated between them and flat beyond,
 * and has a last cell for a blank. A category has a cell for each listed code, and a last one for any other.
 */
export interface Axis {
  column: number
  isCategory: boolean
  /** The knots or the codes, rising. */
  points: Float64Array
}

/** One column's curve or levels, or what two columns do together beyond their own effects. */
export interface Effect {
  axes: Axis[]
  /** By cell, the second axis running fastest. Their mean over the training rows is 0. */
  values: Float64Array
  /** The standard error of each value. */
  errors: Float64Array
  /** The effect's standard deviation over the training rows. */
  importance: number
}

export interface CurveSum {
  /** The sum is the logarithm of the mean, though the family's link is not: effects multiply. */
  isLogarithm: boolean
  intercept: number
  /** Strongest first. A column that does nothing has none. */
  effects: Effect[]
}

export function cellCount({ points }: Axis): number {
  return points.length + 1
}

/** A cell's number, plus the share of the way to the next. */
export function positionOn({ isCategory, points }: Axis, value: number): number {
  if (Number.isNaN(value)) return points.length
  let below = 0
  for (let span = points.length; span > 1;) {
    const half = span >> 1
    below += half & -Number(points[below + half] <= value)
    span -= half
  }
  if (isCategory) return points[below] === value ? below : points.length
  if (value <= points[below] || below === points.length - 1) return below
  return below + (value - points[below]) / (points[below + 1] - points[below])
}

export function positionsOn(axis: Axis, values: Float64Array): Float64Array {
  const positions = new Float64Array(values.length)
  for (let row = 0; row < values.length; row++) positions[row] = positionOn(axis, values[row])
  return positions
}

export function interpolate(table: Float64Array, position: number, start = 0): number {
  const cell = Math.floor(position)
  const value = table[start + cell]
  return position > cell ? value + (position - cell) * (table[start + cell + 1] - value) : value
}

/** An effect's share of the sum, on each row. */
export function effectOn({ axes, values }: Pick<Effect, 'axes' | 'values'>, { columns }: Frame): Float64Array {
  const [shares, second] = axes.map((axis) => positionsOn(axis, columns[axis.column].values))
  const width = second ? cellCount(axes[1]) : 0
  for (let row = 0; row < shares.length; row++) {
    if (!second) {
      shares[row] = interpolate(values, shares[row])
      continue
    }
    const cell = Math.floor(shares[row])
    const beyond = shares[row] - cell
    shares[row] = interpolate(values, second[row], cell * width)
    if (beyond) shares[row] += beyond * (interpolate(values, second[row], (cell + 1) * width) - shares[row])
  }
  return shares
}

/** On the scale of the family's link. */
export function predictSum({ isLogarithm, intercept, effects }: CurveSum, frame: Frame): Float64Array {
  const totals = new Float64Array(frame.rows).fill(intercept)
  for (const effect of effects) {
    const shares = effectOn(effect, frame)
    for (let row = 0; row < totals.length; row++) totals[row] += shares[row]
  }
  return isLogarithm ? totals.map(Math.exp) : totals
}
