import type { CompareSpec } from '@shared/comparison'
import type { HowFew, SizePoint } from '@shared/screening'
import { range } from '../../compute/arrays'
import { pool } from '../../compute/pooling'
import type { ComparisonPlan } from '../../validation/plan'
import { beatsBaseline, excessOf } from '../../validation/recommendation'
import type { FoldErrors, Judge } from './judge'

const EVERY_SIZE_UP_TO = 30
const MOST_COLUMNS = 200
/** A loss within these shares of the RMSE, and of the gain over guessing, is none, however many rows could show it. */
const NEGLIGIBLE = { error: 0.01, gain: 0.05 }

function countsUpTo(most: number): number[] {
  const counts = range(1, Math.min(most, EVERY_SIZE_UP_TO) + 1)
  for (let count = EVERY_SIZE_UP_TO; count < most;) counts.push((count = Math.min(most, Math.ceil(count * 1.1))))
  return counts
}

/** The held-out error against the number of columns kept, which each fold chooses for itself. In time order, `forecast` has the baseline's squared errors. */
export async function howFew(
  { problem, shape }: ComparisonPlan,
  judge: Judge,
  forecast: number[] | null,
): Promise<HowFew> {
  const { sizes, whole, baseline } = judge
  const offered = problem.design.features.length
  // Least squares needs rows to spare.
  const counts = countsUpTo(Math.max(1, Math.min(offered, MOST_COLUMNS, Math.floor(shape.rows / 3))))
  const orders = Object.entries(await judge.leading(counts)) as [CompareSpec['topBy'], FoldErrors[]][]
  const meanOf = (figures: number[]): number => pool(figures, sizes).mean
  const rmseOf = ({ squares }: FoldErrors): number => Math.sqrt(meanOf(squares))
  const refitted = orders[0][1][counts.indexOf(offered)] ?? whole
  const all = meanOf(refitted.losses) < meanOf(whole.losses) ? refitted : whole
  const gain = excessOf(baseline.losses, all.losses, sizes)
  const negligible = Math.min(((1 + NEGLIGIBLE.error) ** 2 - 1) * meanOf(all.losses), NEGLIGIBLE.gain * gain.mean)
  const isAsGood = ({ losses }: FoldErrors): boolean => {
    const { mean, se } = excessOf(losses, all.losses, sizes)
    return mean <= Math.max(se, negligible)
  }
  const hasSignal = forecast
    ? beatsBaseline(all.squares, forecast, sizes)
    : beatsBaseline(all.losses, baseline.losses, sizes)
  const pointsOf = (errors: FoldErrors[]): SizePoint[] =>
    errors.map((own, i) => ({ columns: counts[i], rmse: rmseOf(own) }))
  const enough = orders.flatMap(([by, errors]) => {
    const point = pointsOf(errors)[errors.findIndex(isAsGood)]
    return point && hasSignal && point.columns < offered ? { by, ...point } : []
  })
  return {
    offered,
    curves: Object.fromEntries(orders.map(([by, errors]) => [by, pointsOf(errors)])),
    all: rmseOf(all),
    baseline: forecast ? Math.sqrt(meanOf(forecast)) : rmseOf(baseline),
    hasSignal,
    enough: enough.sort((a, b) => a.columns - b.columns).at(0) ?? null,
  }
}
