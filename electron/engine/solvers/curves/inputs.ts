// Where a column's knots go, and which of its levels have cells.
import { range } from '../../compute/arrays'
import { sortedOrder } from '../../compute/order'
import type { FrameColumn } from '../../matrix/frame'
import { cellCount, positionsOn, type Axis } from './sum'

/** The fences stand this share of the span beyond the quantiles that leave out `OUTER_SHARE` of the rows. */
const FENCE_MARGIN = 0.1
const OUTER_SHARE = 0.01
/** How much of the knots' spacing follows the values, and not their ranks. */
const BY_VALUE = 0.33

/** A training column that varies. */
export interface Input extends FrameColumn {
  column: number
  /** A number's different values, rising; a category's codes, commonest first. */
  distinct: Float64Array
  /** The rows that have each. */
  counts: Int32Array
  /** A number's rows that are not blank, from the least value to the greatest. */
  order: Int32Array
  grids: Map<number, Grid>
}

/** An axis with the training rows placed on it. */
export interface Grid extends Axis {
  positions: Float64Array
  /** The share of the rows on each cell. */
  shares: Float64Array
}

function tallyLevels(values: Float64Array, levels: number): Pick<Input, 'distinct' | 'counts' | 'order'> {
  const rows = new Int32Array(levels)
  for (let row = 0; row < values.length; row++) if (values[row] >= 0) rows[values[row]]++
  const codes = range(0, levels).filter((code) => rows[code])
  codes.sort((a, b) => rows[b] - rows[a])
  const counts = new Int32Array(codes.map((code) => rows[code]))
  return { distinct: new Float64Array(codes), counts, order: new Int32Array() }
}

function tallyNumbers(values: Float64Array): Pick<Input, 'distinct' | 'counts' | 'order'> {
  const blanksLast = values.slice()
  let present = values.length
  for (let row = 0; row < values.length; row++) {
    if (!Number.isNaN(values[row])) continue
    blanksLast[row] = Infinity
    present--
  }
  const order = sortedOrder(blanksLast).subarray(0, present)
  const [distinct, counts] = [new Float64Array(present), new Int32Array(present)]
  let found = 0
  for (let i = 0; i < present; i++) {
    if (!found || values[order[i]] !== distinct[found - 1]) distinct[found++] = values[order[i]]
    counts[found - 1]++
  }
  return { distinct: distinct.slice(0, found), counts: counts.slice(0, found), order }
}

/** Null if every row holds the same. */
export function inputOf({ values, levels }: FrameColumn, column: number): Input | null {
  const tally = levels === null ? tallyNumbers(values) : tallyLevels(values, levels)
  const varies = tally.counts.length > 0 && tally.counts[0] < values.length
  return varies ? { values, levels, column, ...tally, grids: new Map() } : null
}

/** The values beyond which a number is far from nearly all others. */
export function fencesOf({ values, order, distinct }: Input): [low: number, high: number] {
  const outer = Math.ceil(OUTER_SHARE * (order.length - 1))
  const [low, high] = [values[order[outer]], values[order[order.length - 1 - outer]]]
  const margin = high > low ? FENCE_MARGIN * (high - low) : Infinity
  return [Math.max(distinct[0], low - margin), Math.min(distinct[distinct.length - 1], high + margin)]
}

/** Evenly spaced on a blend of three scales: the rank among rows, the rank among distinct values, and the value. */
function knotsOf(input: Input, most: number): number[] {
  const { distinct, counts, order } = input
  if (distinct.length <= most) return [...distinct]
  const [low, high] = fencesOf(input)
  const last = distinct.length - 1
  const knots = new Set([distinct[0], low, high, distinct[last]])
  for (let i = 1, place = 0, next = 1; i < last; i++) {
    const gap = Math.max(0, Math.min(distinct[i], high) - Math.max(distinct[i - 1], low))
    const ranks = (counts[i - 1] + counts[i]) / 2 / order.length + 1 / last
    const step = (most - 1) * (((1 - BY_VALUE) * ranks) / 2 + (BY_VALUE * gap) / (high - low))
    place += step
    if (place < next || next >= most - 1) continue
    // A wide gap, or a value that many rows share, has a knot on both sides.
    if (step > 1) knots.add(distinct[i - 1])
    knots.add(distinct[i])
    next = Math.floor(place) + 1
  }
  return [...knots].sort((a, b) => a - b)
}

export function gridAt({ column, levels, values }: Input, points: ArrayLike<number>): Grid {
  const axis = { column, isCategory: levels !== null, points: Float64Array.from(points) }
  const positions = positionsOn(axis, values)
  const shares = new Float64Array(cellCount(axis) + 1)
  for (let row = 0; row < positions.length; row++) {
    const cell = Math.floor(positions[row])
    shares[cell] += (1 - (positions[row] - cell)) / positions.length
    shares[cell + 1] += (positions[row] - cell) / positions.length
  }
  return { ...axis, positions, shares: shares.subarray(0, -1) }
}

/** A grid of about `size` knots, or of the `size` commonest levels. */
export function gridOf(input: Input, size: number): Grid {
  const most = Math.min(size, input.distinct.length)
  const grid =
    input.grids.get(most) ??
    gridAt(input, input.levels === null ? knotsOf(input, most) : input.distinct.slice(0, most).sort())
  input.grids.set(most, grid)
  return grid
}
