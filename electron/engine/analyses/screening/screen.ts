import type { CompareSpec } from '@shared/comparison'
import type { ColumnVerdict, Screening, ScreenSpec, VerdictName } from '@shared/screening'
import { datingColumns, isDependent } from '@shared/split'
import { portionOf, type Executor } from '../../compute/executor'
import { families } from '../../families'
import { strongestFeatures } from '../../matrix/scaling'
import { forecastErrors } from '../../validation/baselines'
import { scoredRowsOf, type ScoredRows } from '../../validation/new-series'
import { planComparison, type ComparisonPlan } from '../../validation/plan'
import { beatsBaseline } from '../../validation/recommendation'
import { judgeLeaks, planWithoutLeaks, setLeaksAside } from '../leaks/set-aside'
import { rank } from '../ranking/rank'
import { curveJudge } from './curve-judge'
import { howFew } from './how-few'
import type { Judge } from './judge'
import { lassoJudge } from './lasso-judge'
import { withFactsAsStandIns } from './fact-verdicts'
import { seriesJudge } from './series-judge'
import { verdictsOf } from './verdicts'

const ORDER: VerdictName[] = ['suspect', 'keep', 'together', 'stand-in', 'unstable', 'adds-nothing']
const LASSO_ON_ALL = { top: null, topBy: 'correlation', oneOfTwins: false } as const
/** The model of a series cannot do without the date or the series. */
const DATING = {
  verdict: 'keep',
  picked: 1,
  loss: null,
  rise: null,
  standsInFor: null,
  togetherWith: undefined,
} as const

function namesOf({ table }: Executor, { problem }: ComparisonPlan): string[] {
  return problem.design.features.map(({ column }) => table.columns[column].name)
}

/** Curves, where it beats the straight line. Least squares is not the loss of another family, so there a tie will do. */
async function judgeFor(executor: Executor, plan: ComparisonPlan, { unscored }: ScoredRows): Promise<Judge> {
  const straight = await lassoJudge(executor, plan)
  const curved = await curveJudge(executor, plan, straight.sizes)
  const beats = (one: Judge, other: Judge): boolean => beatsBaseline(one.whole.squares, other.whole.squares, one.sizes)
  const restsOnCurves = families[plan.target.response.kind].isQuadratic
    ? beats(curved, straight)
    : !beats(straight, curved)
  const timeless = restsOnCurves ? curved : straight
  if (plan.split.kind !== 'time') return timeless
  // The others take any column that drifts with the target for a driver, so here too a tie will do.
  const inTime = await seriesJudge(executor, plan, straight.sizes, unscored)
  return beats(timeless, inTime) ? timeless : inTime
}

/** Among few groups, or series that wander, a column can help a useless model by luck. Its own link must then show. */
function unlessLinked(column: ColumnVerdict, linked: Set<string>): ColumnVerdict {
  const { name, verdict, standsInFor } = column
  if (verdict === 'unstable' || verdict === 'adds-nothing' || linked.has(standsInFor ?? name)) return column
  return { ...column, verdict: 'unstable', rise: 'unclear', standsInFor: null, togetherWith: undefined }
}

/** A verdict on every column, and how few will do. Columns that give the target away are set aside first. */
export async function screen(executor: Executor, choice: ScreenSpec): Promise<Screening> {
  const spec: CompareSpec = { ...choice, ...LASSO_ON_ALL, models: [{ name: 'lasso', grid: {} }] }
  const planWithout = (names: string[]): Promise<ComparisonPlan> =>
    planComparison(portionOf(executor, 0.2), { ...spec, exclude: [...spec.exclude, ...names] }, true, {
      asAmount: true,
    })
  const whole = await planWithout([])
  const { leaks, suspects, plan } = await setLeaksAside(executor.table, whole, planWithout)
  const { notices } = judgeLeaks(executor.table, leaks, whole.problem.design.features, spec)
  const [{ response }, { rows }] = [whole.target, whole.shape]
  const unjudged = { picked: null, loss: null, rise: null, standsInFor: null, twins: 0, curved: false }
  const columns = suspects.map((name): ColumnVerdict => ({ name, verdict: 'suspect', ...unjudged }))
  const result = {
    target: spec.target,
    response,
    split: (plan ?? whole).split,
    rows,
    columns,
    notices: [...notices, ...whole.notices],
  }
  if (!plan) return { ...result, restsOn: 'lasso', howFew: null }

  const names = namesOf(executor, plan)
  const ranking = await rank(portionOf(executor, 0.15), { ...spec, features: names, spearman: false })
  const curved = new Set(
    ranking.features.filter(({ curve }) => curve?.beyondLuck && !curve.treated).map(({ name }) => name),
  )
  const twins = ranking.twins.map((group) => group.map((name) => names.indexOf(name)))
  const scored = scoredRowsOf(executor.table, plan.problem.design.layout, plan.split, plan.folds)
  const judge = await judgeFor(executor, plan, scored)
  const sizes = await howFew(plan, judge, forecastErrors(executor.table, plan, scored.runs))
  const linked = new Set(ranking.features.filter(({ beyondLuck }) => beyondLuck).map(({ name }) => name)).union(curved)
  // A delayed effect has no link in the same period.
  const isDoubted = isDependent(plan.split) && !(sizes.hasSignal && (linked.size || judge.name === 'series'))
  const dating = judge.name === 'series' ? datingColumns(plan.split) : []
  const verdicts = await verdictsOf(executor, plan, judge, twins)
  const judged = (
    isDependent(plan.split) ? verdicts : withFactsAsStandIns(executor.table, plan.problem.design.layout, verdicts)
  )
    .map((column) => (dating.includes(column.name) ? { ...column, ...DATING } : column))
    .map((column) => (isDoubted ? unlessLinked(column, linked) : column))
    .map((column) => ({ ...column, curved: curved.has(column.name) }))
    .sort(
      (a, b) =>
        ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict) ||
        Number(b.curved && b.verdict === 'adds-nothing') - Number(a.curved && a.verdict === 'adds-nothing') ||
        (b.loss ?? 0) - (a.loss ?? 0),
    )
  return { ...result, restsOn: judge.name, columns: [...columns, ...judged], howFew: sizes }
}

/** The columns that a spec's rules keep on all rows: those that its final model is offered. */
export async function keptColumns(executor: Executor, spec: CompareSpec): Promise<string[]> {
  const plan = await planWithoutLeaks(executor.table, spec, (own) =>
    planComparison(executor, { ...own, models: [{ name: 'lasso', grid: {} }] }, false, {
      asAmount: spec.topBy !== 'curves',
    }),
  )
  const names = namesOf(executor, plan)
  return strongestFeatures(plan.problem.design, [0], spec.top).map((feature) => names[feature])
}
