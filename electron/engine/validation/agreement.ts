// A second opinion on a model, which no few huge targets can sway: does it put the rows in the right order?
import { sum } from '../compute/arrays'
import { studentQuantile } from '../compute/distributions'
import { sortedOrder } from '../compute/order'
import { pool } from '../compute/pooling'

/** Folds share their training rows, and several models are tried, so luck passes this bar more often than it says. */
const CONFIDENCE = 0.998

/** Some held-out rows. */
export interface HeldOut {
  actual: number[]
  weights?: number[]
  /** The place of each row's fold. */
  folds: number[]
}

/** Ranks around 0. Equal values share theirs. */
function centredRanks(values: readonly number[]): Float64Array {
  const order = sortedOrder(Float64Array.from(values))
  const ranks = new Float64Array(values.length)
  for (let from = 0, to = 1; from < order.length; from = to++) {
    while (to < order.length && values[order[to]] === values[order[from]]) to++
    for (let at = from; at < to; at++) ranks[order[at]] = (from + to - order.length) / 2
  }
  return ranks
}

/** Whether Spearman's correlation is above 0 beyond luck, by how it varies between folds, which keep groups whole. */
export function ordersRows({ actual, weights, folds }: HeldOut, predicted: readonly number[]): boolean {
  const [ours, theirs] = [centredRanks(predicted), centredRanks(actual)]
  const byFold = [...Map.groupBy(folds.keys(), (row) => folds[row]).values()]
  if (byFold.length < 2) return false
  const totalOf = (figure: (row: number) => number): number[] =>
    byFold.map((rows) => sum(rows.map((row) => (weights?.[row] ?? 1) * figure(row))))
  const sizes = totalOf(() => 1)
  const { mean, se } = pool(
    totalOf((row) => ours[row] * theirs[row]).map((total, k) => total / sizes[k]),
    sizes,
  )
  return mean > studentQuantile(CONFIDENCE, byFold.length - 1) * se
}
