// Judges columns by the model of a series, so that a driver shows under a level that wanders, and a wanderer does not.
import type { Executor } from '../../compute/executor'
import type { Table } from '../../compute/table'
import { scoped } from '../../compute/workspace'
import { amount } from '../../families/amount'
import { datingOf } from '../../matrix/dating'
import { strongestFeatures } from '../../matrix/scaling'
import { meanLoss } from '../../models/importance'
import type { Setting } from '../../models/model'
import { forecastHeldOut, seriesSetOf, studyOf, testedRowsOf } from '../../models/time-series'
import { FIRST_DRIVER } from '../../solvers/series/calendar-terms'
import { etasOf, forecast, totalsOf } from '../../solvers/series/forecast'
import { withoutColumns, type Study } from '../../solvers/series/settle'
import type { Split } from '../../validation/folds'
import { settingOf, type ComparisonPlan } from '../../validation/plan'
import { errorsBySet, type Judge } from './judge'

interface Studied extends Split {
  study: Study
  /** The design's features that it kept. */
  used: number[]
}

export function studyFold(table: Table, setting: Setting, { training, tested }: Split): Studied {
  const set = seriesSetOf(table, setting, { training, tested: [tested] })
  const study = studyOf(set)
  const columns = new Set(study.solution.columns.map((column) => study.owners[column]))
  return { training, tested, study, used: set.features.filter((_, at) => columns.has(FIRST_DRIVER + at)) }
}

/**
 * The tested block's mean loss and mean squared error, without each set of features. Others may take their place. The
 * loss, which decides, is of each next period: further ahead, the level's wandering would drown a column's help.
 */
export function trySeriesWithout(
  table: Table,
  setting: Setting,
  { training, tested, study, used, sets, unscored }: Studied & { sets: number[][]; unscored: number[] },
): [loss: number, square: number][] {
  const set = seriesSetOf(table, setting, { training, tested: [tested] })
  const [rows, { family, features }] = [testedRowsOf(set), set]
  const skipped = new Set(unscored)
  const weights = Float64Array.from(rows.places, (place, row) => (skipped.has(place) ? 0 : (rows.weights?.[row] ?? 1)))
  const scored = { target: rows.target, weights }
  const known = new Map<string, [number, number]>()
  return sets.map((own) => {
    const gone = own.some((feature) => used.includes(feature))
      ? own.filter((feature) => features.includes(feature))
      : []
    const errors =
      known.get(gone.join()) ??
      scoped((): [number, number] => {
        const columns = new Set(gone.map((feature) => FIRST_DRIVER + features.indexOf(feature)))
        const { model, made } = forecastHeldOut(set, gone.length ? withoutColumns(study, columns) : study, rows)
        const etas = etasOf(model, family, totalsOf(made))
        const next = etasOf(model, family, totalsOf(forecast(model, family, rows, { ...rows, windows: rows.periods })))
        return [meanLoss(family, next, scored), meanLoss(amount, etas.map(family.inverse), scored)]
      })
    known.set(gone.join(), errors)
    return errors
  })
}

/** It fits the target's own family, whatever the plan's design takes it as. */
export async function seriesJudge(
  executor: Executor,
  plan: ComparisonPlan,
  sizes: number[],
  unscored: number[][],
): Promise<Judge> {
  const { problem, ...rest } = settingOf(plan)
  const design = { ...problem.design, family: plan.target.response.kind }
  const dating = datingOf(executor.table, design.layout, plan.split)
  const setting = { ...rest, problem: { design, split: plan.split, dating, sums: null, top: null } }
  const all = [...design.features.keys()]
  const studies = await executor.map(studyFold, setting, plan.folds, { stage: 'fitting', share: 0.4 })
  const withoutBy = async (setsIn: (split: Split) => number[][]): ReturnType<Judge['without']> => {
    const inputs = studies.map((studied, k) => ({ ...studied, sets: setsIn(studied), unscored: unscored[k] }))
    return errorsBySet(await executor.map(trySeriesWithout, setting, inputs, { stage: 'scoring', share: 0.2 }))
  }
  const beyond = (training: number[], count: number): number[] => [
    ...new Set(all).difference(new Set(strongestFeatures(design, training, count))),
  ]
  const [whole, baseline] = await withoutBy(() => [[], all])
  return {
    name: 'series',
    sizes,
    whole,
    baseline,
    picks: async () => studies.map(({ used }) => new Set(used)),
    without: (sets) => withoutBy(() => sets),
    leading: async (counts) => ({
      correlation: await withoutBy(({ training }) => counts.map((count) => beyond(training, count))),
    }),
  }
}
