// Rows in time, sorted by series and then by period.
import { range, sum } from '../../compute/arrays'
import { samplePositions } from '../../compute/random'
import type { Observed } from '../../families/family'
import type { Frame } from '../../matrix/frame'

/** Its columns are those of `calendarColumns`, and then the drivers. */
export interface DatedRows extends Frame {
  series: Int32Array
  periods: Float64Array
}

export type KnownRows = DatedRows & Observed

/** Of one long series, a few stretches would tell less than the whole; of several, at least so many are kept. */
const FEWEST_SERIES = 4

export function pick(values: Float64Array, rows: ArrayLike<number>): Float64Array {
  const picked = new Float64Array(rows.length)
  for (let i = 0; i < rows.length; i++) picked[i] = values[rows[i]]
  return picked
}

/** Where each series that has rows begins and ends. */
export function seriesRuns({ series }: Pick<DatedRows, 'series'>): [from: number, to: number][] {
  const runs: [number, number][] = []
  for (let from = 0, to = 1; from < series.length; from = to++) {
    while (series[to] === series[from]) to++
    runs.push([from, to])
  }
  return runs
}

/** The positions of about `most` rows: fewer of each period, then fewer series, then the latest of each. */
export function thinned(rows: Pick<DatedRows, 'series' | 'periods'>, most: number): number[] {
  const { series, periods } = rows
  if (series.length <= most) return range(0, series.length)
  let cells = 0
  for (let i = 0; i < series.length; i++)
    cells += Number(series[i] !== series[i - 1] || Math.round(periods[i]) !== Math.round(periods[i - 1]))
  const share = Math.max(most, cells) / series.length
  const runs = seriesRuns(rows)
  const count = Math.max(FEWEST_SERIES, Math.floor((runs.length * most) / cells))
  const kept = samplePositions(runs.length, count).map((run) =>
    // The golden ratio's multiples fall in step with no order of the rows.
    range(...runs[run]).filter((row) => (row * 0.6180339887) % 1 < share),
  )
  const latest = Math.min(1, most / sum(kept.map(({ length }) => length)))
  return kept.flatMap((own) => own.slice(-Math.ceil(latest * own.length)))
}

export function rowsAmong(rows: KnownRows, kept: ArrayLike<number>): KnownRows {
  return {
    rows: kept.length,
    columns: rows.columns.map(({ values, levels }) => ({ values: pick(values, kept), levels })),
    series: Int32Array.from(kept, (row) => rows.series[row]),
    periods: pick(rows.periods, kept),
    target: pick(rows.target, kept),
    weights: rows.weights && pick(rows.weights, kept),
  }
}

export function varianceOf(values: Float64Array): number {
  const mean = sum(values) / values.length
  return sum(values.map((value) => (value - mean) ** 2)) / values.length
}
