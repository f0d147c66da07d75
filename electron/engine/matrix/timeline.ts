// Rows in time: their moments, their series, and how far apart the moments are.
import type { RowSplit } from '@shared/split'
import { keysOf, totalsBy, type Keys } from '../compute/keys'
import { periodNamedBy, type Period } from '../compute/periods'
import { findColumn, type Table } from '../compute/table'
import type { Layout } from './layout'
import { byPlace, seriesOfRows, timesOfRows } from './row-keys'

const SEASONS_OF_PERIOD: Partial<Record<Period, number[]>> = {
  quarter: [4],
  month: [12],
  week: [52],
  day: [7, 364],
  hour: [24, 168],
}
const GAPS_TO_SAMPLE = 1000

/** All by a layout's places. A cell is one series at one moment; cells are sorted by series, and then by time. */
export interface Timeline {
  moments: Keys
  /** By moment: its date or its number. */
  values: Float64Array
  series: Keys
  cells: Keys
  /** The first cell of each series; then the number of cells. */
  starts: Int32Array
  /** Of each cell: days for a date, and the moment's rank for a number, since 202112 is next to 202201. */
  times: Float64Array
  /** The usual time from one moment to the next. */
  spacing: number
  /** The lengths of time after which a pattern may repeat. */
  seasons: number[]
}

/** A year of days or weeks is 52 weeks, so that weekdays match. */
function seasonsOfDates(spacing: number): number[] {
  if (spacing > 200) return []
  if (spacing > 14) return [365.25]
  return [1, 7, 364].filter((days) => days >= 2 * spacing)
}

function medianGap(times: Float64Array): number {
  const count = Math.min(GAPS_TO_SAMPLE, times.length - 1)
  const gaps = Float64Array.from({ length: count }, (_, i) => {
    const at = Math.floor((i * (times.length - 1)) / count)
    return times[at + 1] - times[at]
  })
  return gaps.sort()[count >> 1] ?? 1
}

function layOutInTime(table: Table, layout: Layout, split: RowSplit): Timeline {
  const values = byPlace(table, layout, timesOfRows(table, split))
  const moments = keysOf(values)
  const count = moments.sizes.length
  const series = split.series?.length
    ? keysOf(byPlace(table, layout, seriesOfRows(table, split)))
    : { keyOf: new Int32Array(values.length), sizes: Int32Array.of(values.length) }
  const cells =
    series.sizes.length > 1 ? keysOf(values.map((_, i) => series.keyOf[i] * count + moments.keyOf[i])) : moments

  const { name, type } = table.columns[findColumn(table)(split.subperiod ?? split.column ?? '')]
  const [dates, momentTimes, times] = [count, count, cells.sizes.length].map((length) => new Float64Array(length))
  const starts = new Int32Array(series.sizes.length + 1)
  for (let place = 0; place < values.length; place++) {
    const [moment, cell, next] = [moments.keyOf[place], cells.keyOf[place], series.keyOf[place] + 1]
    dates[moment] = values[place]
    times[cell] = momentTimes[moment] = type === 'date' ? values[place] : moment
    starts[next] = Math.max(starts[next], cell + 1)
  }
  const spacing = medianGap(momentTimes)
  const seasons =
    type === 'date' ? seasonsOfDates(spacing) : (SEASONS_OF_PERIOD[periodNamedBy(name)?.period ?? 'period'] ?? [])
  return { moments, values: dates, series, cells, starts, times, spacing, seasons }
}

const timelines = new WeakMap<Layout, { key: string; timeline: Timeline }>()

export function timelineOf(table: Table, layout: Layout, split: RowSplit): Timeline {
  const key = JSON.stringify(split)
  const known = timelines.get(layout)
  const timeline = known?.key === key ? known.timeline : layOutInTime(table, layout, split)
  timelines.set(layout, { key, timeline })
  return timeline
}

/** The mean of some values, by place, in each cell. */
export function cellMeans({ cells }: Timeline, values: Float64Array): Float64Array {
  return totalsBy(cells, values).map((total, cell) => total / cells.sizes[cell])
}

/** The last of the cells `from` up to `to` that is no later than `time`; `from` − 1 if there is none. */
export function lastCellBy({ times }: Timeline, from: number, to: number, time: number): number {
  let [low, high] = [from, to]
  while (low < high) {
    const middle = (low + high) >> 1
    if (times[middle] <= time) low = middle + 1
    else high = middle
  }
  return low - 1
}
