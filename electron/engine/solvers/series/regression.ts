// One round of generalised least squares: the terms and the target go through the same filter.
import { range, sum } from '../../compute/arrays'
import { keysOf, totalsBy, type Keys } from '../../compute/keys'
import { matrix, rowOf, type Matrix } from '../../compute/workspace'
import { delayed, openingStock } from './delay'
import type { Filter } from './kalman'
import { fitRelevant, rowsOfProducts, type Group, type Solution, type Sums } from './relevance'
import type { DatedRows } from './rows'
import { shapesOn, type Term } from './terms'

/** However slowly a shock that all series share passes, it is taken to count for no more than this many periods. */
const LONGEST_SHOCK = 20

const OPENING_BAR = 2

/** A column of ones, those of some terms, and then the terms' opening stocks. */
export interface Columns {
  values: Float64Array[]
  groups: Group[]
  /** The frame's column behind each; −1 for the ones and the stocks. */
  owners: number[]
}

export interface Regression extends Columns {
  /** A row for each column, and a last for the target. */
  whitened: Matrix
  whiten(values: Float64Array, out: Float64Array): void
  sums: Sums
  solution: Solution
}

export function openingsOf(rows: DatedRows, terms: Term[]): Float64Array[] {
  return [...new Set(terms.map(({ delay }) => delay.rate))].filter(Boolean).map((rate) => openingStock(rows, rate))
}

export function columnsOf(rows: DatedRows, terms: Term[]): Columns {
  const columns: Columns = {
    values: [new Float64Array(rows.rows).fill(1)],
    groups: [{ columns: [0], bar: null }],
    owners: [-1],
  }
  for (const { axis, groups, delay } of terms) {
    let at = columns.values.length
    for (const { shapes, bar } of groups) columns.groups.push({ columns: range(at, (at += shapes.length)), bar })
    for (const values of shapesOn(
      rows,
      axis,
      groups.flatMap(({ shapes }) => shapes),
    )) {
      columns.values.push(delayed(rows, values, delay))
      columns.owners.push(axis.column)
    }
  }
  for (const values of openingsOf(rows, terms)) {
    columns.groups.push({ columns: [columns.values.push(values) - 1], bar: OPENING_BAR })
    columns.owners.push(-1)
  }
  return columns
}

/** Series that are surprised together tell less than as many apart. This takes the shared part out of whitened rows. */
export class SharedShocks {
  private readonly moments: Keys
  /** By moment: the share of its rows' total that each gives up. */
  private shares: Float64Array | null = null

  constructor({ periods }: DatedRows) {
    this.moments = keysOf(periods)
  }

  /** From the whitened residuals. */
  measure(surprises: Float64Array): void {
    const { sizes } = this.moments
    const totals = totalsBy(this.moments, surprises)
    const [squares, between] = [surprises, totals].map((values) => sum(values.map((value) => value * value)))
    const pairs = sizes.reduce((all, size) => all + size * (size - 1), 0)
    const shared = (between - squares) / pairs
    const memory = Math.max(0, sum(totals.map((total, i) => total * (totals[i - 1] ?? 0))) / between)
    const own = Math.max(squares / surprises.length - shared, 1e-3 * shared)
    const ratio = (shared / own) * Math.min(LONGEST_SHOCK, (1 + memory) / (1 - memory))
    this.shares =
      pairs && ratio > 0 ? Float64Array.from(sizes, (size) => (1 - (1 + size * ratio) ** -0.5) / size) : null
  }

  remove(values: Float64Array): void {
    const { shares, moments } = this
    if (!shares) return
    const totals = totalsBy(moments, values)
    for (let i = 0; i < values.length; i++) values[i] -= shares[moments.keyOf[i]] * totals[moments.keyOf[i]]
  }
}

/** `factors` even out the series. Its matrix lives in the workspace. */
export function regress(
  columns: Columns,
  target: Float64Array,
  noise: { filter: Filter; factors: Float64Array; shocks: SharedShocks; leastNoise: number },
  lenient: boolean,
): Regression {
  const { filter, factors, shocks, leastNoise } = noise
  function whiten(values: Float64Array, out: Float64Array): void {
    filter.whiten(values, out)
    for (let i = 0; i < out.length; i++) out[i] *= factors[i]
    shocks.remove(out)
  }
  const whitened = matrix(columns.values.length + 1, target.length)
  ;[...columns.values, target].forEach((values, i) => whiten(values, rowOf(whitened, i)))
  const sums = { products: rowsOfProducts(whitened), rows: target.length, leastNoise }
  return { ...columns, whitened, whiten, sums, solution: fitRelevant(sums, columns.groups, lenient) }
}

/** Σ coefficient × column. */
export function combined({ values }: Columns, among: number[], coefficients: ArrayLike<number>): Float64Array {
  const total = new Float64Array(values[0].length)
  among.forEach((column, place) => {
    const [own, coefficient] = [values[column], coefficients[place]]
    for (let i = 0; i < total.length; i++) total[i] += coefficient * own[i]
  })
  return total
}
