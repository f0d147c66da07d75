// Links between columns when each moment is like the one before.
import { sum } from '../../compute/arrays'
import { totalsBy, type Keys } from '../../compute/keys'
import type { Timeline } from '../../matrix/timeline'
import { dot } from '../../compute/centring'
import { clumpingOfNumber, designEffect, likenessIn, type LinkTest } from './repeats'

/** Every lag up to this one is looked at, and then fewer and fewer, each on about so many cells. */
const [EVERY_LAG_UP_TO, CELLS_PER_LAG] = [16, 4000]

/** What the tests of all columns share about a target, as it is or once its past is taken out. */
export interface Persistence {
  /** By place, less each series' mean. */
  values: Float64Array
  /** Of the rows of one moment. */
  likeness: number
  autocorrelations: number[]
}

function lagsOf({ times, starts }: Timeline): number[] {
  const lags: number[] = []
  const longest = times.length / (starts.length - 1) / 3
  for (let lag = 1; lag <= longest; lag = lag < EVERY_LAG_UP_TO ? lag + 1 : Math.ceil(1.25 * lag)) lags.push(lag)
  return lags
}

/** At each lag, the sum over pairs of one series' cells, as a share of all cells. */
function byLag(timeline: Timeline, pair: (cell: number, earlier: number) => number): number[] {
  const { starts, times } = timeline
  const stride = Math.ceil(times.length / CELLS_PER_LAG)
  return [0, ...lagsOf(timeline)].map((lag) => {
    let total = 0
    for (let cell = 0, series = 0; cell < times.length; cell += stride) {
      while (cell >= starts[series + 1]) series++
      if (cell - lag >= starts[series]) total += pair(cell, cell - lag)
    }
    return total
  })
}

const scaled = ([variance, ...covariances]: number[]): number[] => covariances.map((own) => own / variance || 0)

function autocorrelationsOf(timeline: Timeline, values: Float64Array): number[] {
  const totals = totalsBy(timeline.cells, values)
  return scaled(byLag(timeline, (cell, earlier) => totals[cell] * totals[earlier]))
}

/** For a category: how much more often than by chance a level comes again. */
export function recurrencesOf(timeline: Timeline, codes: Float64Array): number[] {
  const byCell = new Float64Array(timeline.times.length)
  const counts = new Map<number, number>()
  codes.forEach((code, place) => (byCell[timeline.cells.keyOf[place]] = code))
  for (const code of byCell) if (!Number.isNaN(code)) counts.set(code, (counts.get(code) ?? 0) + 1)
  const sizes = Float64Array.from(counts.values())
  const chance = dot(sizes, sizes) / sum(sizes) ** 2
  return scaled(
    byLag(timeline, (cell, earlier) =>
      Number.isNaN(byCell[cell] + byCell[earlier]) ? 0 : Number(byCell[cell] === byCell[earlier]) - chance,
    ),
  )
}

/** Bartlett's factor, 1 + 2·Σ ρx(k)·ρy(k). A lag stands for those that were skipped before it. */
export function serialEffect(timeline: Timeline, ofColumn: number[], ofTarget: number[]): number {
  const terms = lagsOf(timeline).map((lag, i, lags) => (lag - (lags[i - 1] ?? 0)) * ofColumn[i] * ofTarget[i])
  return Math.max(1, 1 + 2 * sum(terms))
}

/** NaN for a key whose values are all blank. */
function meansBy({ keyOf, sizes }: Keys, values: Float64Array): Float64Array {
  const [totals, counts] = [new Float64Array(sizes.length), new Int32Array(sizes.length)]
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(values[i])) continue
    totals[keyOf[i]] += values[i]
    counts[keyOf[i]]++
  }
  return totals.map((total, key) => total / counts[key])
}

/** A blank becomes 0. */
function withinSeries({ series }: Timeline, values: Float64Array): Float64Array {
  const means = meansBy(series, values)
  return values.map((value, i) => value - means[series.keyOf[i]] || 0)
}

/** Each row's series, one moment earlier. */
function previousOf({ cells, series, starts }: Timeline, values: Float64Array): Float64Array {
  const means = meansBy(cells, values)
  return values.map((_, i) => (cells.keyOf[i] > starts[series.keyOf[i]] ? means[cells.keyOf[i] - 1] : NaN))
}

/** The share of the target that carries over to the next moment, with Kendall's correction for short series. */
export function carryOf(timeline: Timeline, targets: Float64Array): number {
  const previous = withinSeries(timeline, previousOf(timeline, targets))
  const carry = dot(previous, withinSeries(timeline, targets)) / dot(previous, previous) || 0
  const length = timeline.times.length / timeline.series.sizes.length
  return Math.max(0, Math.min(1, carry + (1 + 3 * carry) / length))
}

/** What is new at each moment: a value less `carry` times the one before (Cochrane and Orcutt). */
export function newsOf(timeline: Timeline, values: Float64Array, carry: number): Float64Array {
  return carry ? previousOf(timeline, values).map((previous, i) => values[i] - carry * previous) : values
}

export function persistenceOf(timeline: Timeline, targets: Float64Array): Persistence {
  const values = withinSeries(timeline, targets)
  return {
    values,
    likeness: likenessIn(timeline.moments, values),
    autocorrelations: autocorrelationsOf(timeline, values),
  }
}

/** The design effect of a number column's link with the target: of rows at one moment, and of moments in a row. */
export function effectInTime(timeline: Timeline, values: Float64Array, target: Persistence): number {
  const own = withinSeries(timeline, values)
  return (
    designEffect(clumpingOfNumber(timeline.moments, own), target.likeness) *
    serialEffect(timeline, autocorrelationsOf(timeline, own), target.autocorrelations)
  )
}

/** Two series that wander can keep company for years by luck. Their news cannot. */
export function testOfNews(timeline: Timeline, news: Float64Array, target: Persistence): LinkTest {
  const x = withinSeries(timeline, news)
  const y = target.values.map((value, i) => (Number.isNaN(news[i]) ? 0 : value))
  const rows = news.reduce((count, value) => count + Number(!Number.isNaN(value)), 0)
  const freedom = (rows - timeline.series.sizes.length) / effectInTime(timeline, news, target) - 1
  const r = dot(x, y) / Math.sqrt(dot(x, x)) / Math.sqrt(dot(y, y)) || 0
  return { t: r * Math.sqrt(freedom / Math.max(Number.EPSILON, 1 - r * r)), freedom }
}
