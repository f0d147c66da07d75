import type { ColumnVerdict } from '@shared/screening'
import { range } from '../../compute/arrays'
import type { Executor } from '../../compute/executor'
import { pool } from '../../compute/pooling'
import { CHECKED_ROWS, sampleLayout } from '../../matrix/sample'
import { correlationsBetween } from '../../selection/between-features'
import { TWIN_R } from '../../selection/twins'
import type { ComparisonPlan } from '../../validation/plan'
import { halvesOf, pickFeatures, tryWithout } from './evidence'
import type { Benchmarks } from './how-few'

/** Shares of the resamples. */
const PICKED = { steadily: 0.6, often: 0.4 }
/** A rise in RMSE below this share of it matters to nobody. */
const NEGLIGIBLE = 0.0005

/** `tuned` and `sparing` are penalties, as shares of the largest: the best, and the largest that is about as good. */
export async function verdictsOf(
  executor: Executor,
  { problem, folds, validation }: ComparisonPlan,
  { sizes, lasso, tuned, sparing }: Benchmarks & { tuned: number; sparing: number },
  twins: number[][],
): Promise<ColumnVerdict[]> {
  const { features, layout } = problem.design
  const mse = pool(lasso, sizes).mean
  const rmse = Math.sqrt(mse)
  const halves = halvesOf(layout.blocks, validation.seed)
  const context = { problem, share: sparing, noise: rmse }
  const picks = (await executor.map(pickFeatures, context, halves, { stage: 'fitting', share: 0.6 })).map(
    (own) => new Set(own),
  )
  const sets = [...range(0, features.length).map((feature) => [feature]), ...twins]
  const rises = await executor.map(tryWithout, { problem, share: tuned, sets }, folds, { stage: 'scoring', share: 0.9 })
  const evidence = sets.map((members, set) => {
    const { mean, se } = pool(
      rises.map((own, k) => own[set] / sizes[k]),
      sizes,
    )
    const picked = picks.filter((own) => members.some((member) => own.has(member))).length / picks.length
    const loss = Math.sqrt(Math.max(0, mse + mean)) - rmse
    const helps = loss > NEGLIGIBLE * rmse
    const isKept = helps && (mean > 2 * se ? picked >= PICKED.often : mean > se && picked >= PICKED.steadily)
    const isUnstable = helps && (picked >= PICKED.often || mean > 2 * se)
    const rise = !helps ? 'none' : isKept || mean > 2 * se ? 'clear' : 'unclear'
    return { picked, loss, rise, verdict: isKept ? 'keep' : isUnstable ? 'unstable' : 'adds-nothing' } as const
  })
  const nameOf = (feature: number): string => executor.table.columns[features[feature].column].name
  const members = twins.flat()
  const columns = members.map((feature) => features[feature].column)
  const between = await correlationsBetween(executor, sampleLayout(layout, CHECKED_ROWS), columns, {
    stage: 'scoring',
    share: 1,
  })
  const groupOf = new Map(twins.flatMap((group, index) => group.map((feature) => [feature, index])))
  return features.map((_, feature) => {
    const alone = { name: nameOf(feature), ...evidence[feature], standsInFor: null, twins: 0, curved: false }
    const group = groupOf.get(feature)
    if (group === undefined) return alone
    const together = { ...alone, ...evidence[features.length + group], twins: twins[group].length - 1 }
    const leader = twins[group].reduce((best, other) => (evidence[other].picked > evidence[best].picked ? other : best))
    if (feature === leader || together.verdict === 'adds-nothing') return together
    // The difference between two twins can matter, and the far end of a chain of twins cannot stand in for its head.
    const isClose = Math.abs(between(members.indexOf(feature), members.indexOf(leader)).r) >= TWIN_R
    return alone.verdict === 'keep' || !isClose
      ? alone
      : { ...together, verdict: 'stand-in', standsInFor: nameOf(leader) }
  })
}
