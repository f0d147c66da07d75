// Each row's series and moment, in a form that reaches other threads.
import { periodOf, type Clock } from '@shared/clock'
import type { RowSplit } from '@shared/split'
import type { TimeSpan } from '@shared/time'
import { extentOf, range, sharedFloats, sharedIntegers } from '../compute/arrays'
import { findColumn, holdsWords, type Table } from '../compute/table'
import { clockOf } from './clock'
import { gather, runsOf, type Layout } from './layout'
import { timelineOf, type Timeline } from './timeline'

/** Any shorter ones are followed together, as one more. */
const MOST_SERIES = 20_000

export interface Dating {
  clock: Clock
  /** How many series have a place of their own. */
  count: number
  /** By place. */
  seriesOf: Int32Array
  momentOf: Int32Array
  /** By moment, rising. */
  moments: Float64Array
  /** By moment, if the user said how far ahead. */
  windows: Float64Array | null
}

/** Numbers the stretches of `ahead` periods that are forecast at once, so that the last one ends on the last moment. */
export function windowsOf(clock: Clock, moments: Float64Array, ahead: number): Float64Array {
  const last = periodOf(clock, extentOf(moments)[1])
  return moments.map((moment) => 0 - Math.floor((last - periodOf(clock, moment)) / ahead + 1e-6))
}

const datings = new WeakMap<Timeline, Dating>()

export function datingOf(table: Table, layout: Layout, split: RowSplit): Dating {
  const timeline = timelineOf(table, layout, split)
  const known = datings.get(timeline)
  if (known) return known
  const [{ series, moments: keys, values }, clock] = [timeline, clockOf(table, split)]
  const kept = range(0, series.sizes.length)
    .sort((a, b) => series.sizes[b] - series.sizes[a])
    .slice(0, MOST_SERIES)
  const places = new Int32Array(series.sizes.length).fill(kept.length)
  kept.forEach((own, place) => (places[own] = place))
  const [seriesOf, momentOf] = [sharedIntegers(keys.keyOf.length), sharedIntegers(keys.keyOf.length)]
  series.keyOf.forEach((own, place) => (seriesOf[place] = places[own]))
  momentOf.set(keys.keyOf)
  const moments = sharedFloats(values.length)
  moments.set(values)
  const windows = split.ahead ? windowsOf(clock, values, split.ahead) : null
  const dating = { clock, count: kept.length, seriesOf, momentOf, moments, windows }
  datings.set(timeline, dating)
  return dating
}

/** What a run records, if it is in time order. */
export function timeSpanOf(
  table: Table,
  { design: { layout }, split }: { design: { layout: Layout }; split?: RowSplit },
  folds: { tested: number }[],
): TimeSpan | undefined {
  if (split?.kind !== 'time') return undefined
  const { clock, count, seriesOf, momentOf, moments } = datingOf(table, layout, split)
  const latest = new Int32Array(count).fill(-1)
  seriesOf.forEach((own, place) => momentOf[place] <= momentOf[latest[own]] || (latest[own] = place))
  const cells = (split.series ?? []).map(findColumn(table)).map((column) => {
    const [values, words] = [gather(table, layout, column), holdsWords(table.columns[column]) && table.levels(column)]
    return Array.from(latest, (place) =>
      Number.isNaN(values[place]) ? null : words ? words[values[place]] : values[place],
    )
  })
  const endOf = (block: number): number => {
    const ends = runsOf(layout, [block]).map((run) => momentOf.subarray(...run).reduce((a, b) => Math.max(a, b), 0))
    return periodOf(clock, moments[Math.max(...ends)])
  }
  return {
    clock,
    first: moments[0],
    last: moments[moments.length - 1],
    horizon: split.ahead ?? Math.max(1, ...folds.map(({ tested }) => Math.round(endOf(tested) - endOf(tested - 1)))),
    series: Array.from(latest, (place, own) => ({
      key: cells.map((column) => column[own]),
      last: moments[momentOf[place]],
    })),
  }
}
