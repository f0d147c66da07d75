// The guesses that a model of a series has to beat. Each sees only the cells of one series that are already known.
import type { BaselineRule } from '@shared/split'
import { lastCellBy, type Timeline } from '../../matrix/timeline'

/** A series' known cells, `from` up to `to`. There is at least one. */
export interface Past {
  from: number
  to: number
}

export interface Forecaster {
  rule: BaselineRule
  /** The mean is each series' own. */
  perSeries?: true
  /** NaN leaves the guess to the mean of all training rows. */
  at(past: Past, time: number): number
}

/** Under noisy rows, the latest level is better told by this share of the past than by its last value. */
const RECENT = 0.1
/** How many seasons further back a gap is looked past. */
const SEASONS_BACK = 3

/**
 * `levels` and `weights` are by cell. The plainest come first, and win a tie. Until a season has come round, its rule
 * takes the last value or, with `anyStandIn`, each plain rule in turn: a poor stand-in would count against the season.
 */
export function forecastersFor(
  timeline: Timeline,
  levels: Float64Array,
  weights: Float64Array,
  anyStandIn = false,
): Forecaster[] {
  const { times, spacing, seasons, starts } = timeline
  // Running totals start again with each series, so that no other series reaches a guess even through rounding.
  const [totals, masses] = [levels.map((level, cell) => level * weights[cell]), weights.slice()]
  for (let series = 0; series + 1 < starts.length; series++)
    for (let cell = starts[series] + 1; cell < starts[series + 1]; cell++) {
      totals[cell] += totals[cell - 1]
      masses[cell] += masses[cell - 1]
    }
  const recent = ({ from, to }: Past): number => {
    const before = to - 1 - Math.ceil(RECENT * (to - from))
    return before < from ? levels[from] : (totals[to - 1] - totals[before]) / (masses[to - 1] - masses[before])
  }
  const drift = ({ from, to }: Past, time: number): number => {
    const slope = to - from > 1 ? (levels[to - 1] - levels[from]) / (times[to - 1] - times[from]) : 0
    return levels[to - 1] + slope * (time - times[to - 1])
  }
  const seasonal = (season: number, standIn: Forecaster) => (past: Past, time: number) => {
    const fewest = Math.max(1, Math.ceil((time - times[past.to - 1] - spacing / 2) / season))
    for (let back = fewest; back < fewest + SEASONS_BACK; back++) {
      const cell = lastCellBy(timeline, past.from, past.to, time - back * season + spacing / 2)
      if (cell >= past.from && times[cell] > time - back * season - spacing / 2) return levels[cell]
    }
    return standIn.at(past, time)
  }
  const ownMean: Forecaster = { rule: 'mean', perSeries: true, at: ({ to }) => totals[to - 1] / masses[to - 1] }
  const last: Forecaster = { rule: 'last', at: ({ to }) => levels[to - 1] }
  const plain: Forecaster[] = [
    { rule: 'mean', at: () => NaN },
    ...(starts.length > 2 ? [ownMean] : []),
    last,
    { rule: 'last', at: recent },
    { rule: 'drift', at: drift },
  ]
  const standIns = [...new Set([last, ...(anyStandIn ? plain : [])])]
  const repeating = (season: number): Forecaster[] =>
    standIns.map((standIn) => ({ rule: 'season', at: seasonal(season, standIn) }))
  return [...plain, ...seasons.flatMap(repeating)]
}
