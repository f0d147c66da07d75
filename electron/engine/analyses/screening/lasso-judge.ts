// Judges columns by the Lasso, on least squares whatever the target.
import { range } from '../../compute/arrays'
import { portionOf, type Executor } from '../../compute/executor'
import { pool } from '../../compute/pooling'
import type { Table } from '../../compute/table'
import { matrix, scoped, zeros } from '../../compute/workspace'
import { momentsOf } from '../../matrix/summaries'
import { leastSquaresOn, type Problem } from '../../matrix/training'
import { entryOrder } from '../../selection/lasso-order'
import { fitLeading, positionsByFeature } from '../../selection/subsets'
import { byStrength } from '../../selection/twins'
import type { Split } from '../../validation/folds'
import { batchOf, type ComparisonPlan } from '../../validation/plan'
import { tune } from '../../validation/tuning'
import { halvesOf, pickFeatures, tryWithout } from './evidence'
import type { FoldErrors, Judge } from './judge'

const ORDERS = ['correlation', 'lasso'] as const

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
      const coefficients = matrix(counts.length, training.products.size, zeros)
      fitLeading(
        training.products,
        order.map((feature) => groups.get(feature) ?? []),
        counts,
        coefficients,
      )
      return training.losses({ coefficients })[0]
    }),
  )
}

const asErrors = (squares: number[]): FoldErrors => ({ losses: squares, squares })

export async function lassoJudge(executor: Executor, plan: ComparisonPlan): Promise<Judge> {
  const { folds, problem, validation } = plan
  const { summaries, target, layout } = problem.design
  const batch = batchOf(plan, ['lasso'])
  const [{ errors, choices }] = await tune(portionOf(executor, 0.3), batch, [folds], false)
  const tests = folds.map(({ tested }) => momentsOf(summaries, target.cell, [tested]))
  const sizes = tests.map(({ weight }) => weight)
  const errorsAt = (index: number): number[] => errors[0].map((own, k) => own[index] / sizes[k])
  const [{ index }, { values }] = [choices[0], batch.entries[0].series]
  const whole = errorsAt(index)
  const { mean, se } = pool(whole, sizes)
  // The largest penalty that is about as good as the best, as a share of the one that lets nothing in.
  const sparing = values[range(0, index).find((i) => pool(errorsAt(i), sizes).mean <= mean + se) ?? index]
  return {
    name: 'lasso',
    sizes,
    whole: asErrors(whole),
    baseline: asErrors(
      tests.map(
        ({ weight, xx, meanX }, k) =>
          xx / weight + (meanX - momentsOf(summaries, target.cell, folds[k].training).meanX) ** 2,
      ),
    ),
    async picks() {
      const shared = { problem, share: sparing, noise: Math.sqrt(mean) }
      const picked = await executor.map(pickFeatures, shared, halvesOf(layout.blocks, validation.seed), {
        stage: 'fitting',
        share: 0.6,
      })
      return picked.map((own) => new Set(own))
    },
    async without(sets) {
      const rises = await executor.map(tryWithout, { problem, share: values[index], sets }, folds, {
        stage: 'scoring',
        share: 0.7,
      })
      return sets.map((_, set) => asErrors(whole.map((error, k) => error + rises[k][set] / sizes[k])))
    },
    async leading(counts) {
      const losses = await executor.map(trySizes, { problem, counts }, folds, { stage: 'scoring', share: 0.4 })
      return Object.fromEntries(
        ORDERS.map((by, order) => [
          by,
          counts.map((_, i) => asErrors(losses.map((own, k) => own[order][i] / sizes[k]))),
        ]),
      )
    },
  }
}
