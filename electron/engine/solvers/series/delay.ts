// An effect that comes later, or that lingers. A period without a row adds a usual effect, which is 0.
import type { Delay } from '@shared/time'
import { seriesRuns, type DatedRows } from './rows'

/** Of each series: the periods of its latest `lag` + 1 moments, and the effect that had built up by each. */
export interface Tails {
  periods: Float64Array
  stocks: Float64Array
}

/** Stands for a moment before all others, and can be stored. */
const NEVER = -1e300

export const isDelayed = ({ lag, rate }: Delay): boolean => lag > 0 || rate > 0

/** What is left, on each row, of a stock that its series began with. The rows cannot tell how large that was. */
export function openingStock(rows: Pick<DatedRows, 'series' | 'periods'>, rate: number): Float64Array {
  const left = new Float64Array(rows.periods.length)
  for (const [from, to] of seriesRuns(rows))
    for (let row = from; row < to; row++)
      if ((left[row] = rate ** (rows.periods[row] - rows.periods[from])) < 1e-6) break
  return left
}

export function emptyTails({ lag }: Delay, series: number): Tails {
  return { periods: new Float64Array(series * (lag + 1)).fill(NEVER), stocks: new Float64Array(series * (lag + 1)) }
}

/**
 * Each row's (1 − rate) × Σ rateᵏ × the value of lag + k periods earlier, so that a lasting change has its whole
 * effect in the end. Rows later than `before` carry on from it. `after` takes the new tails.
 */
export function delayed(
  rows: Pick<DatedRows, 'series' | 'periods'>,
  values: Float64Array,
  { lag, rate }: Delay,
  { before, after }: { before?: Tails; after?: Tails } = {},
): Float64Array {
  if (!isDelayed({ lag, rate })) return values
  const { series, periods } = rows
  const kept = lag + 1
  const out = new Float64Array(values.length)
  const [times, stocks] = [0, 1].map(() => new Float64Array(values.length + 2 * kept))
  const left = (gap: number): number => (gap === 1 ? rate : gap < 0.5 && (lag || !rate) ? 1 : rate ** gap)
  for (const [from, to] of seriesRuns(rows)) {
    const tail = series[from] * kept
    let resumesAfter = before?.periods[tail + lag] ?? Infinity
    let [count, source] = [kept, 0]
    times.fill(NEVER, 0, kept)
    stocks.fill(0, 0, kept)
    for (let first = from, end = from; first < to; first = end) {
      const period = periods[first]
      if (before && period > resumesAfter) {
        times.set(before.periods.subarray(tail, tail + kept))
        stocks.set(before.stocks.subarray(tail, tail + kept))
        ;[count, source, resumesAfter] = [kept, 0, Infinity]
      }
      let total = 0
      for (; end < to && periods[end] === period; end++) total += values[end]
      const carried = rate && stocks[count - 1] * left(period - times[count - 1])
      while (source + 1 < count && times[source + 1] < period - lag + 0.5) source++
      const gap = period - lag - times[source]
      const earlier = lag && gap > -0.5 ? stocks[source] * left(gap) : 0
      for (let row = first; row < end; row++) out[row] = lag ? earlier : (1 - rate) * values[row] + carried
      times[count] = period
      stocks[count++] = ((1 - rate) * total) / (end - first) + carried
    }
    after?.periods.set(times.subarray(count - kept, count), tail)
    after?.stocks.set(stocks.subarray(count - kept, count), tail)
  }
  return out
}
