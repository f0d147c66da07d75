import type { CompareSpec, Comparison } from '@shared/comparison'
import type { Notice } from '@shared/notice'
import type { ColumnVerdict, Screening, ScreenSpec, VerdictName } from '@shared/screening'
import { isDependent } from '@shared/split'
import { portionOf, type Executor } from '../../compute/executor'
import { families } from '../../families'
import { strongestFeatures } from '../../matrix/scaling'
import { forecastErrors } from '../../validation/baselines'
import { planComparison, type ComparisonPlan } from '../../validation/plan'
import { beatsBaseline } from '../../validation/recommendation'
import { compare } from '../compare'
import { findLeaks, leakNotices } from '../leaks'
import { rank } from '../ranking/rank'
import { curveJudge } from './curve-judge'
import { howFew } from './how-few'
import type { Judge } from './judge'
import { lassoJudge } from './lasso-judge'
import { verdictsOf } from './verdicts'

const ORDER: VerdictName[] = ['suspect', 'keep', 'together', 'stand-in', 'unstable', 'adds-nothing']
const LASSO_ON_ALL = { top: null, topBy: 'correlation', oneOfTwins: false } as const

function namesOf({ table }: Executor, { problem }: ComparisonPlan): string[] {
  return problem.design.features.map(({ column }) => table.columns[column].name)
}

/** Curves, where it beats the straight line. Least squares is not the loss of another family, so there a tie will do. */
async function judgeFor(executor: Executor, plan: ComparisonPlan): Promise<Judge> {
  const straight = await lassoJudge(executor, plan)
  const curved = await curveJudge(executor, plan, straight.sizes)
  const beats = (one: Judge, other: Judge): boolean => beatsBaseline(one.whole.squares, other.whole.squares, one.sizes)
  const restsOnCurves = families[plan.target.response.kind].isQuadratic
    ? beats(curved, straight)
    : !beats(straight, curved)
  return restsOnCurves ? curved : straight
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
  let plan = await planComparison(portionOf(executor, 0.2), spec, true, { asAmount: true })
  const { response } = plan.target
  const [{ rows }, offered, remarks] = [plan.shape, plan.problem.design.features.length, plan.notices]
  const [suspects, leaks]: [string[], Notice[]] = [[], []]
  // One formula can hide another.
  while (suspects.length < offered) {
    const found = leakNotices(findLeaks(executor.table, plan.problem, plan.target), spec.target)
    if (!found.length) break
    leaks.push(...found)
    suspects.push(...found.flatMap(({ columns }) => columns))
    const others = { ...spec, exclude: [...spec.exclude, ...suspects] }
    if (suspects.length < offered)
      plan = await planComparison(portionOf(executor, 0.2), others, true, { asAmount: true })
  }
  const unjudged = { picked: null, loss: null, rise: null, standsInFor: null, twins: 0, curved: false }
  const columns = suspects.map((name): ColumnVerdict => ({ name, verdict: 'suspect', ...unjudged }))
  const result = { target: spec.target, response, split: plan.split, rows, columns, notices: [...leaks, ...remarks] }
  if (suspects.length === offered) return { ...result, restsOn: 'lasso', howFew: null }

  const names = namesOf(executor, plan)
  const ranking = await rank(portionOf(executor, 0.15), { ...spec, features: names, spearman: false })
  const curved = new Set(
    ranking.features.filter(({ curve }) => curve?.beyondLuck && !curve.treated).map(({ name }) => name),
  )
  const twins = ranking.twins.map((group) => group.map((name) => names.indexOf(name)))
  const judge = await judgeFor(executor, plan)
  const sizes = await howFew(plan, judge, forecastErrors(executor.table, plan, judge.sizes))
  const linked = new Set(ranking.features.filter(({ beyondLuck }) => beyondLuck).map(({ name }) => name)).union(curved)
  const isDoubted = isDependent(plan.split) && !(sizes.hasSignal && linked.size)
  const judged = (await verdictsOf(executor, plan, judge, twins))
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

/** A rule's comparison, without columns that give the target away: no choice by hand should be held up against those. */
export async function compareWithoutLeaks(executor: Executor, spec: CompareSpec): Promise<Comparison> {
  const result = await compare(executor, { ...spec, forCharts: false })
  const leaks = result.notices.flatMap(({ code, columns }) => (code === 'leak' ? columns : []))
  return leaks.length ? compareWithoutLeaks(executor, { ...spec, exclude: [...spec.exclude, ...leaks] }) : result
}

/** The columns that a spec's rules keep on all rows: those that its final model is offered. */
export async function keptColumns(executor: Executor, spec: CompareSpec): Promise<string[]> {
  const plan = await planComparison(executor, { ...spec, models: [{ name: 'lasso', grid: {} }] }, false, {
    asAmount: spec.topBy !== 'curves',
  })
  const names = namesOf(executor, plan)
  return strongestFeatures(plan.problem.design, [0], spec.top).map((feature) => names[feature])
}
