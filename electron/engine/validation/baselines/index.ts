import { sum } from '../../compute/arrays'
import type { Table } from '../../compute/table'
import { runsOf, type Layout } from '../../matrix/layout'
import { timelineOf, type Timeline } from '../../matrix/timeline'
import type { ComparisonPlan } from '../plan'
import { forecastBaseline, type Forecast } from './forecast'
import { lagFinder } from './known-past'

/** A layout is made for one split. */
const pasts = new WeakMap<Layout, { timeline: Timeline; lagOf: ReturnType<typeof lagFinder> }>()

/**
 * In time order: how many moments old the latest target is that the plan's features hold, and the baseline's guesses
 * of some values when it knows as much. Null for other folds, whose baseline is the mean.
 */
export function forecasterFor(
  table: Table,
  { problem: { design }, split, target }: ComparisonPlan,
): { timeline: Timeline; lag: number; forecast(actual: Float64Array): Forecast } | null {
  if (split.kind !== 'time') return null
  const { layout, features } = design
  let past = pasts.get(layout)
  if (!past) {
    const timeline = timelineOf(table, layout, split)
    pasts.set(layout, (past = { timeline, lagOf: lagFinder(table, layout, timeline, target.column) }))
  }
  const { timeline } = past
  const lag = past.lagOf(features.map(({ column }) => column))
  return { timeline, lag, forecast: (actual) => forecastBaseline(layout, timeline, actual, lag) }
}

/** In time order, that baseline's mean squared error in each fold, on the response's scale. `sizes` are the folds' weights. */
export function forecastErrors(table: Table, plan: ComparisonPlan, sizes: number[]): number[] | null {
  const { layout } = plan.problem.design
  const guesses = forecasterFor(table, plan)?.forecast(layout.targets).guesses
  if (!guesses) return null
  const squares = guesses.map((guess, place) => (layout.weights?.[place] ?? 1) * (layout.targets[place] - guess) ** 2)
  return plan.folds.map(
    ({ tested }, k) => sum(runsOf(layout, [tested]).map((run) => sum(squares.subarray(...run)))) / sizes[k],
  )
}
