import type { RowSplit } from '@shared/split'
import { sum } from '../../compute/arrays'
import type { Table } from '../../compute/table'
import { datingOf } from '../../matrix/dating'
import { weightOf, type Layout, type Run } from '../../matrix/layout'
import { timelineOf, type Timeline } from '../../matrix/timeline'
import type { ComparisonPlan } from '../plan'
import { forecastBaseline, type Forecast } from './forecast'
import { lagFinder } from './known-past'

const lagFinders = new WeakMap<Timeline, ReturnType<typeof lagFinder>>()

/** How many moments old the latest target is that some columns hold. */
export function targetLagIn(
  table: Table,
  layout: Layout,
  split: RowSplit,
  target: number,
): (columns: number[]) => number {
  const timeline = timelineOf(table, layout, split)
  const lagOf = lagFinders.get(timeline) ?? lagFinder(table, layout, timeline, target)
  lagFinders.set(timeline, lagOf)
  return lagOf
}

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
  const timeline = timelineOf(table, layout, split)
  const lag = targetLagIn(table, layout, split, target.column)(features.map(({ column }) => column))
  const windows = split.ahead ? datingOf(table, layout, split).windows : null
  return { timeline, lag, forecast: (actual) => forecastBaseline(layout, timeline, actual, lag, windows) }
}

/** In time order, that baseline's mean squared error on each fold's `runs`, on the response's scale. */
export function forecastErrors(table: Table, plan: ComparisonPlan, runs: Run[][]): number[] | null {
  const { layout } = plan.problem.design
  const guesses = forecasterFor(table, plan)?.forecast(layout.targets).guesses
  if (!guesses) return null
  const squares = guesses.map((guess, place) => (layout.weights?.[place] ?? 1) * (layout.targets[place] - guess) ** 2)
  return runs.map((own) => sum(own.map((run) => sum(squares.subarray(...run)))) / weightOf(layout, own))
}
