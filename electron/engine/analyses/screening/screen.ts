import type { CompareSpec, Comparison } from '@shared/comparison'
import type { Notice } from '@shared/notice'
import type { ColumnVerdict, Screening, ScreenSpec, VerdictName } from '@shared/screening'
import { range } from '../../compute/arrays'
import { portionOf, type Executor } from '../../compute/executor'
import { pool } from '../../compute/pooling'
import { strongestFeatures } from '../../matrix/scaling'
import { momentsOf } from '../../matrix/summaries'
import { batchOf, planComparison, type ComparisonPlan } from '../../validation/plan'
import { tune } from '../../validation/tuning'
import { compare } from '../compare'
import { findLeaks, leakNotices } from '../leaks'
import { rank } from '../ranking/rank'
import { howFew, type Benchmarks } from './how-few'
import { verdictsOf } from './verdicts'

const ORDER: VerdictName[] = ['suspect', 'keep', 'stand-in', 'unstable', 'adds-nothing']
const LASSO_ON_ALL = { top: null, topBy: 'correlation', oneOfTwins: false } as const

function namesOf({ table }: Executor, { problem }: ComparisonPlan): string[] {
  return problem.design.features.map(({ column }) => table.columns[column].name)
}

async function tuneLasso(
  executor: Executor,
  plan: ComparisonPlan,
): Promise<Benchmarks & { tuned: number; sparing: number }> {
  const { folds, problem } = plan
  const batch = batchOf(plan, ['lasso'])
  const [{ errors, choices }] = await tune(executor, batch, [folds], false)
  const targetOn = (blocks: number[]): ReturnType<typeof momentsOf> =>
    momentsOf(problem.design.summaries, problem.design.target.cell, blocks)
  const tests = folds.map(({ tested }) => targetOn([tested]))
  const sizes = tests.map(({ weight }) => weight)
  const errorsAt = (index: number): number[] => errors[0].map((own, k) => own[index] / sizes[k])
  const [{ index }, { values }] = [choices[0], batch.entries[0].series]
  const { mean, se } = pool(errorsAt(index), sizes)
  return {
    sizes,
    lasso: errorsAt(index),
    baseline: tests.map(({ weight, xx, meanX }, k) => xx / weight + (meanX - targetOn(folds[k].training).meanX) ** 2),
    tuned: values[index],
    sparing: values[range(0, index).find((i) => pool(errorsAt(i), sizes).mean <= mean + se) ?? index],
  }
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
  const result = { target: spec.target, response, rows, columns, notices: [...leaks, ...remarks] }
  if (suspects.length === offered) return { ...result, howFew: null }

  const names = namesOf(executor, plan)
  const ranking = await rank(portionOf(executor, 0.15), { ...spec, features: names, spearman: false })
  const curved = new Set(
    ranking.features.filter(({ curve }) => curve?.beyondLuck && !curve.treated).map(({ name }) => name),
  )
  const twins = ranking.twins.map((group) => group.map((name) => names.indexOf(name)))
  const marks = await tuneLasso(portionOf(executor, 0.3), plan)
  const sizes = await howFew(executor, plan, marks)
  const judged = (await verdictsOf(executor, plan, marks, twins))
    .map((column) => ({ ...column, curved: curved.has(column.name) }))
    .sort(
      (a, b) =>
        ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict) ||
        Number(b.curved && b.verdict === 'adds-nothing') - Number(a.curved && a.verdict === 'adds-nothing') ||
        (b.loss ?? 0) - (a.loss ?? 0),
    )
  return { ...result, columns: [...columns, ...judged], howFew: sizes }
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
    asAmount: true,
  })
  const names = namesOf(executor, plan)
  return strongestFeatures(plan.problem.design, [0], spec.top).map((feature) => names[feature])
}
