// What a driver will probably be when nobody plans it: by the baseline's rule that has foretold it best. So a weekday
// follows the calendar, a price stays where it is, and an advert is at its series' mean.
import { range } from '../../compute/arrays'
import { samplePositions } from '../../compute/random'
import type { Timeline } from '../../matrix/timeline'
import { forecastersFor, type Forecaster } from '../../validation/baselines/rules'

/** A rule must have this share of a plainer one's error to replace it. */
const CLEARLY_BETTER = 0.9
const TO_CHOOSE = { series: 40, origins: 30, steps: 30 }
/** Rules are tried on the rest of a series. */
const LEADING_SHARE = 1 / 3

function commonest(values: Float64Array): number {
  const counts = new Map<number, number>()
  for (const value of values) if (!Number.isNaN(value)) counts.set(value, (counts.get(value) ?? 0) + 1)
  return [...counts].reduce((best, own) => (own[1] > best[1] ? own : best), [NaN, 0])[0]
}

export class Usual {
  private readonly rule: Forecaster
  private readonly typical: number
  /** It has never missed. */
  readonly isSure: boolean

  /** `values` are by cell, with NaN for a blank. With `areLevels`, only a value that was seen is guessed. */
  constructor(
    private readonly timeline: Timeline,
    private readonly values: Float64Array,
    private readonly areLevels: boolean,
    periods: number,
  ) {
    const { starts } = timeline
    const known = values.filter((value) => !Number.isNaN(value))
    this.typical = areLevels ? commonest(known) : known.reduce((total, value) => total + value, 0) / known.length
    const filled = values.slice()
    for (let series = 0; series + 1 < starts.length; series++)
      for (let cell = starts[series]; cell < starts[series + 1]; cell++)
        if (Number.isNaN(filled[cell])) filled[cell] = cell > starts[series] ? filled[cell - 1] : this.typical
    const weights = values.map((value) => (Number.isNaN(value) ? 1e-9 : 1))
    const all = forecastersFor(timeline, filled, weights)
    const repeating = [
      all[0],
      all.find(({ rule }) => rule === 'last') ?? [],
      all.filter(({ rule }) => rule === 'season'),
    ]

    const tried = samplePositions(starts.length - 1, TO_CHOOSE.series)
    const steps = samplePositions(periods, TO_CHOOSE.steps)
    let [best, least] = [all[0], Infinity]
    for (const rule of areLevels ? repeating.flat() : all) {
      let error = 0
      for (const series of tried)
        for (const origin of range(0, TO_CHOOSE.origins))
          for (const step of steps) {
            const [actual, guess] = this.retrial(rule, series, origin / TO_CHOOSE.origins, step, periods)
            if (!Number.isNaN(actual)) error += areLevels ? Number(actual !== guess) : (actual - guess) ** 2
          }
      if (error < CLEARLY_BETTER * least - 1e-18 * this.typical ** 2) [best, least] = [rule, error]
    }
    this.rule = best
    this.isSure = least <= 1e-18 * this.typical ** 2
  }

  /** `time` is on the timeline's scale. */
  at(series: number, time: number): number {
    const { starts } = this.timeline
    return this.guess(this.rule, starts[series], starts[series + 1], time)
  }

  /** What `usual` would become if it missed as it did from an earlier origin, `share` of the way through them. */
  missed(usual: number, series: number, share: number, step: number, periods: number): number {
    const [actual, guess] = this.retrial(this.rule, series, share, step, periods)
    if (Number.isNaN(actual) || actual === guess) return usual
    return this.areLevels ? actual : usual + actual - guess
  }

  private guess(rule: Forecaster, from: number, to: number, time: number): number {
    const own = rule.at({ from, to }, time)
    return Number.isNaN(own) ? this.typical : own
  }

  private retrial(rule: Forecaster, series: number, share: number, step: number, periods: number): [number, number] {
    const { starts, times } = this.timeline
    const [from, to] = [starts[series], starts[series + 1]]
    const first = from + Math.ceil(LEADING_SHARE * (to - from))
    const origin = first + Math.floor(share * Math.max(0, to - periods - first + 1))
    const cell = Math.min(origin + step, to - 1)
    return [this.values[cell], this.guess(rule, from, origin, times[cell])]
  }
}
