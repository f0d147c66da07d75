// A model that does not follow the level keeps missing one way as that wanders off. Its range then widens by date.
import { linearRegression, mean } from 'simple-statistics'
import { momentAfter, periodOf } from './clock'
import type { Comparison, ScoredModel } from './comparison'
import { factorAt, placeAmong } from './finish'

/** By moment, along a broken line that is flat beyond its ends: the share of half a range that each side gains, in squares. */
export interface Drift {
  /** The date; or the year and its part, whose moment is 1000 times the year plus that. */
  columns: string[]
  /** A part below this adds one to the year. */
  opening?: number
  knots: number[]
  shares: number[]
  /** For a row without a date. */
  otherwise: number
}

/** The longest gap that is compared is at least so many periods, and at most this share of them. */
const GAP = { least: 4, share: 1 / 3 }
/** Misses persist if their mean autocorrelation is this many standard errors. */
const PERSISTS_Z = 2
/** A random walk's variance about its mean is a sixth of what it gains over its length. It is followed that far again. */
const MOST_VARIANCES = 6
/** The slope rests on a few stretches, and a range loses more when it is too low than it gains when it is too high. */
const FOR_DOUBT = 1.5
const KNOTS = { ratio: 1.5, most: 24 }

/** The mean of a figure over all pairs of misses of one series that are `gap` periods apart. */
function overPairs(lines: number[][], gap: number, figure: (a: number, b: number) => number): number {
  const figures = lines.flatMap((line) => line.slice(gap).map((miss, at) => figure(miss, line[at])))
  const known = figures.filter((own) => !Number.isNaN(own))
  return known.length ? mean(known) : 0
}

/** Each series' held-out misses by period, with NaN where it has none. */
function missLines({ byDate }: Comparison, model: ScoredModel): number[][] {
  const [actual, predicted] = [byDate?.actual[0] ?? [], model.byDate?.[0] ?? []]
  const lines = predicted.map((line, series) => line.map((value, at) => (actual[series][at] ?? NaN) - (value ?? NaN)))
  return lines.length > 1 ? lines.slice(1) : lines
}

/** Undefined unless the run is in time order, and its misses grow apart with the time between them. */
export function driftOf(comparison: Comparison, model: ScoredModel): Drift | undefined {
  const { time, split, byDate } = comparison
  const starts = byDate?.stretches[0].starts ?? []
  if (!time || !split?.column || starts.length * GAP.share < GAP.least) return undefined
  const { clock, last, horizon } = time
  const step = (periodOf(clock, starts[starts.length - 1]) - periodOf(clock, starts[0])) / (starts.length - 1)
  const longest = Math.floor(Math.min(starts.length * GAP.share, Math.max(GAP.least, horizon / step)))
  const gaps = Array.from({ length: longest }, (_, at) => at + 1)

  const misses = missLines(comparison, model)
  const bias = overPairs(misses, 0, (miss) => miss)
  const lines = misses.map((line) => line.map((miss) => miss - bias))
  const [variance, ...covariances] = [0, ...gaps].map((gap) => overPairs(lines, gap, (a, b) => a * b))
  if (!(mean(covariances) / variance > PERSISTS_Z / Math.sqrt(starts.length * longest))) return undefined

  // As for a random walk under noise, the mean squared difference rises along a line. Its slope is what a period adds.
  const differences = gaps.map((gap) => overPairs(lines, gap, (a, b) => (a - b) ** 2))
  const slope = FOR_DOUBT * linearRegression(gaps.map((gap, at) => [gap, differences[at]])).m
  const most = MOST_VARIANCES * (variance - differences[0] / 2)
  if (!(slope > 0 && most > 0)) return undefined
  const ofRows = Math.max(variance, model.rmse ** 2 - bias ** 2)
  const shareAt = (periods: number): number => Math.sqrt(Math.min(most, (slope * periods) / step) / ofRows)
  const ahead = [0, 1]
  while (ahead.length < KNOTS.most && slope * ahead[ahead.length - 1] < most * step)
    ahead.push(Math.ceil(KNOTS.ratio * ahead[ahead.length - 1]))
  return {
    columns: split.subperiod ? [split.column, split.subperiod] : [split.column],
    opening: split.opening,
    knots: ahead.map((periods) => momentAfter(clock, last, periods)),
    shares: ahead.map(shareAt),
    otherwise: shareAt(horizon),
  }
}

export function driftAt({ knots, shares, otherwise }: Drift, moment: number): number {
  return Number.isNaN(moment) ? otherwise : factorAt(shares, ...placeAmong(knots, moment))
}
