import type { CompareSpec, Comparison, ModelName } from '@shared/comparison'
import { Fault } from '@shared/fault'
import type { Notice } from '@shared/notice'
import { isDependent } from '@shared/split'
import { range, sum } from '../compute/arrays'
import { portionOf, type Executor } from '../compute/executor'
import { families } from '../families'
import { Calendar } from '../matrix/calendar'
import { timeSpanOf } from '../matrix/dating'
import type { Layout } from '../matrix/layout'
import { targetScaling } from '../matrix/scaling'
import { models } from '../models'
import type { Model } from '../models/model'
import { forecasterFor } from '../validation/baselines'
import type { Forecast } from '../validation/baselines/forecast'
import { runBatch, type Finished } from '../validation/batch'
import { firstLook } from '../validation/first-look'
import { scoredRowsOf } from '../validation/new-series'
import { fewRowNotices } from '../validation/notices'
import { batchOf, planComparison, type ComparisonPlan } from '../validation/plan'
import { recommend } from '../validation/recommendation'
import { Scorer, type Scored } from '../validation/scorer'
import { splitFor } from '../validation/split'
import { withCompleteTests } from './complete-fit'
import { planWithoutLeaks } from './leaks/set-aside'
import { noSignalNotice } from './no-signal'
import { standingOf } from './standing'
import { weighOddRows, wildCellNotices } from './wild-cells'
import { spreadKeeper } from './spreads'

/** Past this many values, linear models that are fitted from the rows take a while, and are shown one by one. */
const QUICK_VALUES = 50_000

type Baseline = Scored & Pick<Forecast, 'named'>

/** The quickest first. Models that cost next to nothing run together. */
function batchesOf({ models: planned, problem: { design }, shape }: ComparisonPlan): ModelName[][] {
  const names = planned.flatMap(({ name, skipped }) => (skipped ? [] : name))
  const isSlow = !families[design.family].isQuadratic && shape.rows * shape.terms > QUICK_VALUES
  const isUntuned = (name: ModelName): boolean => !models[name].parameters.length
  const batches = Map.groupBy(names, (name) => (models[name].cost || (isSlow && isUntuned(name)) ? name : null))
  const rank = ([name, ...others]: ModelName[]): number =>
    models[name].cost || -Number(isUntuned(name) && !others.length)
  return [...batches.values()].sort((a, b) => rank(a) - rank(b))
}

function opacityOf({ kind, isReadable }: Model): number {
  return kind === 'linear' ? 0 : isReadable ? 1 : 2
}

function failure(name: ModelName, error: unknown): Finished {
  const fault = error instanceof Fault ? error.data : null
  const detail = String(fault ? (fault.values.detail ?? fault.code) : error)
  const notice: Notice =
    fault?.key === 'fault.overflow'
      ? { code: 'failed', kind: 'overflow', columns: [], values: { model: name, row: Number(fault.values.row) } }
      : { code: 'failed', columns: [], values: { model: name, detail } }
  return { result: { name, skipped: 'failed' }, foldLosses: [], notices: [notice] }
}

function assemble(
  spec: CompareSpec,
  plan: ComparisonPlan & Pick<Comparison, 'advisedSplit' | 'time'>,
  scorer: Scorer,
  baseline: Baseline,
  finished: Finished[],
): Comparison {
  const { problem, models: planned, shape, folds, terms, target } = plan
  const { nested } = spec.validation
  const scored = finished.flatMap(({ result, foldLosses }) =>
    result.skipped ? [] : { ...result, foldErrors: foldLosses, opacity: opacityOf(models[result.name]) },
  )
  const { ties, recommended } = recommend(scored, baseline.foldLosses, scorer.sizes)
  const results = planned.map(({ name, skipped }): Comparison['models'][number] => {
    const result = finished.find((model) => model.result.name === name)?.result ?? {
      name,
      skipped: skipped ?? 'pending',
    }
    return result.skipped ? result : { ...result, tiesWithBest: ties[scored.findIndex((model) => model.name === name)] }
  })
  const notices: Notice[] = []
  const isWhole = results.every(({ skipped }) => skipped !== 'pending')
  if (recommended === null && isWhole && scored.length)
    notices.push(noSignalNotice(scorer.table, plan, scored, baseline.score))
  if (recommended !== null) notices.push(...fewRowNotices(problem.design, spec.target))
  if (recommended !== null && plan.split.undated) notices.push({ code: 'undated', columns: [plan.split.undated] })
  if (scorer.unscored.length)
    notices.push({ code: 'new-series', columns: plan.split.series ?? [], values: { rows: scorer.unscored.length } })
  if (!nested && scored.some(({ curve }) => curve.length > 1)) notices.push({ code: 'not-nested', columns: [] })
  const { targetMean, targetSd } = targetScaling(problem.design, range(0, problem.design.layout.blocks))
  return {
    target: spec.target,
    response: target.response,
    targetMean,
    targetSd,
    rows: shape.rows,
    folds: folds.length,
    nested,
    featureCount: problem.design.features.length,
    terms,
    models: results,
    split: plan.split,
    advisedSplit: plan.advisedSplit,
    ...(plan.time && { time: plan.time }),
    baseline: { ...baseline.score, ...baseline.named },
    recommended: recommended === null ? null : scored[recommended].name,
    sample: scorer.sample,
    ...(baseline.details.byDate && { byDate: scorer.dated?.besides(baseline.details.byDate) }),
    notices: [
      ...notices,
      ...finished.flatMap((model) => model.notices),
      ...weighOddRows(plan.notices, scored, notices),
    ],
  }
}

/** Unticking a column changes neither the rows nor their baseline, unless it told of the target's past. */
const scorings = new WeakMap<Layout, { scorer: Scorer; baseline: Baseline; lag?: number }>()

function scoringFor(
  { table }: Executor,
  plan: ComparisonPlan,
  forCharts: boolean,
): { scorer: Scorer; baseline: Baseline } {
  const { layout } = plan.problem.design
  const [known, forecaster] = [scorings.get(layout), forecasterFor(table, plan)]
  if (known?.scorer.forCharts === forCharts && known.lag === forecaster?.lag) return known
  const calendar = forecaster && forCharts ? new Calendar(table, layout, plan.split, forecaster.timeline) : undefined
  const rows = scoredRowsOf(table, layout, plan.split, plan.folds)
  const scorer = new Scorer(table, layout, plan.target, plan.folds, rows, forCharts, calendar)
  const forecast = forecaster?.forecast(scorer.actual)
  const scored = scorer.baseline(new Float64Array(layout.targets.length), forecast)
  const scoring = { scorer, baseline: { ...scored, named: forecast?.named ?? { rule: 'mean' } }, lag: forecaster?.lag }
  scorings.set(layout, scoring)
  return scoring
}

/**
 * Scores each model on rows that played no part in making it, then refits it on all rows. A result that is not
 * `forCharts` is spared the coefficient paths, the sample of rows, tests that take another pass and, unless it
 * `namesDrivers`, the columns' standing.
 */
export async function compare(
  executor: Executor,
  spec: CompareSpec & { forCharts?: boolean; namesDrivers?: boolean },
): Promise<Comparison> {
  const advised = spec.validation.by === 'random' ? splitFor(executor, spec) : undefined
  const advisedSplit = advised && isDependent(advised) ? advised : undefined
  const planned = await planWithoutLeaks(executor.table, spec, (own) => planComparison(executor, own, true))
  const plan = { ...planned, advisedSplit, time: timeSpanOf(executor.table, planned.problem, planned.folds) }
  plan.notices.push(...wildCellNotices(executor.table, plan.problem.design, spec.target))
  const { scorer, baseline } = scoringFor(executor, plan, spec.forCharts ?? true)
  const withSpreads = spreadKeeper(
    executor.table,
    plan.problem.design,
    ({ kind }) => scorer.forCharts || kind === 'flexible',
  )
  const withStanding = (result: Comparison): Comparison =>
    scorer.forCharts || spec.namesDrivers
      ? { ...result, standing: standingOf(executor.table, plan.problem, result) }
      : result
  const resultOf = (some: Finished[]): Comparison =>
    withStanding(withSpreads(assemble(spec, plan, scorer, baseline, some)))
  const waiting = batchesOf(plan)
  const first = executor.publish && firstLook(plan, waiting[0])
  if (first) {
    // A failure here comes again below, where it is dealt with.
    const rough = await runBatch(portionOf(executor, 0.1), first.plan, scorer, first.batch).catch(() => [])
    if (rough.length) executor.publish?.(withStanding(assemble(spec, plan, scorer, baseline, rough)))
  }
  const costOf = ([name]: ModelName[]): number => 1 + models[name].cost
  const finished: Finished[] = []
  const failures: unknown[] = []
  for (let names; (names = waiting.shift());) {
    if (finished.length) executor.publish?.(resultOf(finished))
    const share = costOf(names) / sum([names, ...waiting].map(costOf))
    try {
      finished.push(...(await runBatch(portionOf(executor, share), plan, scorer, batchOf(plan, names))))
    } catch (error) {
      // One model's failure leaves the others standing, even those that shared its passes.
      if (names.length > 1) waiting.unshift(...names.map((name) => [name]))
      else if (failures.push(error) > finished.length && !waiting.length) throw failures[0]
      else finished.push(failure(names[0], error))
    }
  }
  const result = resultOf(finished)
  return scorer.forCharts ? withCompleteTests(executor, spec, plan, result) : result
}
