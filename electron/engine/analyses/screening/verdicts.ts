import type { ColumnVerdict, VerdictName } from '@shared/screening'
import { range } from '../../compute/arrays'
import type { Executor } from '../../compute/executor'
import { pool } from '../../compute/pooling'
import { CHECKED_ROWS, sampleLayout } from '../../matrix/sample'
import { correlationsBetween } from '../../selection/between-features'
import { TWIN_R } from '../../selection/twins'
import type { ComparisonPlan } from '../../validation/plan'
import { beatsBaseline, excessOf } from '../../validation/recommendation'
import type { Judge } from './judge'
import { kindredGroups } from './kindred'

/** Shares of the resamples. */
const PICKED = { steadily: 0.6, often: 0.4 }
/** A rise in RMSE below this share of it matters to nobody. */
const NEGLIGIBLE = 0.0005
/** A column that alone loses this share of what its whole group does may be all that matters in it. */
const CARRIES = 0.1

interface Evidence {
  picked: number
  loss: number
  rise: NonNullable<ColumnVerdict['rise']>
  verdict: VerdictName
}

/** Weighs each set of features by how often it is picked, and by what the held-out error loses without it. */
function weigher(judge: Judge, picks: Set<number>[]): (sets: number[][]) => Promise<Evidence[]> {
  const { sizes, whole } = judge
  const rootOf = (figures: number[]): number => Math.sqrt(Math.max(0, pool(figures, sizes).mean))
  // The folds' fits share most of their rows, so their picks are weaker evidence than the Lasso's on halves.
  const needsClearRise = judge.name !== 'lasso'
  return async (sets) =>
    (sets.length ? await judge.without(sets) : []).map(({ losses, squares }, set) => {
      const { mean, se } = excessOf(losses, whole.losses, sizes)
      const picked = picks.filter((own) => sets[set].some((member) => own.has(member))).length / picks.length
      const helps = rootOf(losses) > (1 + NEGLIGIBLE) * rootOf(whole.losses)
      const isClear = mean > 2 * se || beatsBaseline(whole.losses, losses, sizes)
      const isKept =
        helps && (isClear ? picked >= PICKED.often : !needsClearRise && mean > se && picked >= PICKED.steadily)
      const isUnstable = helps && (isClear || (picked >= PICKED.often && (!needsClearRise || mean > se)))
      return {
        picked,
        loss: rootOf(squares) - rootOf(whole.squares),
        rise: !helps ? 'none' : isKept || isClear ? 'clear' : 'unclear',
        verdict: isKept ? 'keep' : isUnstable ? 'unstable' : 'adds-nothing',
      }
    })
}

export async function verdictsOf(
  executor: Executor,
  { problem: { design } }: ComparisonPlan,
  judge: Judge,
  twins: number[][],
): Promise<ColumnVerdict[]> {
  const { features, layout } = design
  const weigh = weigher(judge, await judge.picks())
  const kindred = kindredGroups(executor.table, design)
  const evidence = await weigh([...range(0, features.length).map((feature) => [feature]), ...twins, ...kindred])
  const nameOf = (feature: number): string => executor.table.columns[features[feature].column].name
  const members = twins.flat()
  const columns = members.map((feature) => features[feature].column)
  const between = await correlationsBetween(executor, sampleLayout(layout, CHECKED_ROWS), columns, {
    stage: 'scoring',
    share: 0.3,
  })
  const groupOf = new Map(twins.flatMap((group, index) => group.map((feature) => [feature, index])))
  const verdicts = features.map((_, feature): ColumnVerdict => {
    const alone = { name: nameOf(feature), ...evidence[feature], standsInFor: null, twins: 0, curved: false }
    const group = groupOf.get(feature)
    if (group === undefined) return alone
    const withTwins = { ...alone, ...evidence[features.length + group], twins: twins[group].length - 1 }
    const leader = twins[group].reduce((best, other) => (evidence[other].picked > evidence[best].picked ? other : best))
    if (feature === leader || withTwins.verdict === 'adds-nothing') return withTwins
    // The difference between two twins can matter, and the far end of a chain of twins cannot stand in for its head.
    const isClose = Math.abs(between(members.indexOf(feature), members.indexOf(leader)).r) >= TWIN_R
    return alone.verdict === 'keep' || !isClose
      ? alone
      : { ...withTwins, verdict: 'stand-in', standsInFor: nameOf(leader) }
  })

  // Each of several overlapping columns can be spared, since the others cover for it, and yet all of them cannot.
  const isSpared = (feature: number): boolean => ['unstable', 'adds-nothing'].includes(verdicts[feature].verdict)
  const groups = kindred
    .map((group, index) => ({
      group,
      whole: evidence[features.length + twins.length + index],
      spared: group.filter(isSpared),
    }))
    .filter(({ whole, spared }) => whole.verdict === 'keep' && spared.length)
  const rests = await weigh(groups.map(({ spared }) => spared))
  groups.forEach(({ group, whole, spared }, index) => {
    const isCarried =
      rests[index].rise === 'none' &&
      group.some((feature) => !isSpared(feature) && (verdicts[feature].loss ?? 0) >= CARRIES * whole.loss)
    for (const feature of spared) {
      if (isCarried && evidence[feature].picked < PICKED.steadily) continue
      const others = group.filter((other) => other !== feature).map(nameOf)
      verdicts[feature] = { ...verdicts[feature], ...whole, verdict: 'together', twins: 0, togetherWith: others }
    }
  })
  return verdicts
}
