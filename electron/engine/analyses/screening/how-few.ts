import type { HowFew, SizePoint } from '@shared/screening'
import { range } from '../../compute/arrays'
import type { Executor } from '../../compute/executor'
import { pool } from '../../compute/pooling'
import type { Table } from '../../compute/table'
import { matrix, scoped, zeros } from '../../compute/workspace'
import { leastSquaresOn, type Problem } from '../../matrix/training'
import { entryOrder } from '../../selection/lasso-order'
import { fitLeading, positionsByFeature } from '../../selection/subsets'
import { byStrength } from '../../selection/twins'
import type { Split } from '../../validation/folds'
import type { ComparisonPlan } from '../../validation/plan'
import { beatsBaseline, excessOf } from '../../validation/recommendation'

const ORDERS = ['correlation', 'lasso'] as const
const EVERY_SIZE_UP_TO = 30
const MOST_COLUMNS = 200
/** A loss within these shares of the RMSE, and of the gain over guessing, is none, however many rows could show it. */
const NEGLIGIBLE = { error: 0.01, gain: 0.05 }

/** Each fold's mean squared error, and its number of rows. */
export interface Benchmarks {
  sizes: number[]
  lasso: number[]
  baseline: number[]
}

/** For each order, the tested block's summed squared error after least squares on the first `counts` features. */
export function trySizes(
  table: Table,
  { problem, counts }: { problem: Problem; counts: number[] },
  { training: blocks, tested }: Split,
): Float64Array[] {
  const { design } = problem
  const training = leastSquaresOn(table, problem, blocks, [tested])
  const groups = positionsByFeature(design, training.scaling)
  const most = counts[counts.length - 1]
  const orders = [
    byStrength(design.summaries, design.features, blocks).slice(0, most),
    entryOrder(design, training, most),
  ]
  return orders.map((order) =>
    scoped(() => {
      const terms = order.map((feature) => groups.get(feature) ?? [])
      const coefficients = matrix(counts.length, training.products.size, zeros)
      fitLeading(training.products, terms, counts, coefficients)
      return training.losses({ coefficients })[0]
    }),
  )
}

function countsUpTo(most: number): number[] {
  const counts = range(1, Math.min(most, EVERY_SIZE_UP_TO) + 1)
  for (let count = EVERY_SIZE_UP_TO; count < most;) counts.push((count = Math.min(most, Math.ceil(count * 1.1))))
  return counts
}

/** The held-out error against the number of columns kept, which each fold chooses for itself. */
export async function howFew(
  executor: Executor,
  { problem, folds, shape }: ComparisonPlan,
  marks: Benchmarks,
): Promise<HowFew> {
  const { sizes } = marks
  const offered = problem.design.features.length
  // Least squares needs rows to spare.
  const counts = countsUpTo(Math.max(1, Math.min(offered, MOST_COLUMNS, Math.floor(shape.rows / 3))))
  const losses = await executor.map(trySizes, { problem, counts }, folds, { stage: 'scoring', share: 0.4 })
  const errors = ORDERS.map((_, order) => counts.map((_, i) => losses.map((own, k) => own[order][i] / sizes[k])))
  const meanOf = (figures: number[]): number => pool(figures, sizes).mean
  const whole = errors[0][counts.indexOf(offered)] ?? marks.lasso
  const all = meanOf(whole) < meanOf(marks.lasso) ? whole : marks.lasso
  const gain = excessOf(marks.baseline, all, sizes)
  const negligible = Math.min(((1 + NEGLIGIBLE.error) ** 2 - 1) * meanOf(all), NEGLIGIBLE.gain * gain.mean)
  const isAsGood = (own: number[]): boolean => {
    const { mean, se } = excessOf(own, all, sizes)
    return mean <= Math.max(se, negligible)
  }
  const hasSignal = beatsBaseline(all, marks.baseline, sizes)
  const [correlation, lasso] = errors.map((own) =>
    own.map((figures, i): SizePoint => ({ columns: counts[i], rmse: Math.sqrt(meanOf(figures)) })),
  )
  const curves = { correlation, lasso }
  const enough = ORDERS.flatMap((by, order) => {
    const point = curves[by][errors[order].findIndex(isAsGood)]
    return point && hasSignal && point.columns < offered ? { by, ...point } : []
  })
  return {
    offered,
    curves,
    all: Math.sqrt(meanOf(all)),
    baseline: Math.sqrt(meanOf(marks.baseline)),
    hasSignal,
    enough: enough.sort((a, b) => a.columns - b.columns).at(0) ?? null,
  }
}
