// A fitted model of some series, and its forecasts.
import type { Delay } from '@shared/time'
import type { Family, Observed } from '../../families/family'
import { effectOn, type Effect } from '../curves/sum'
import { TREND } from './calendar-terms'
import { delayed, type Tails } from './delay'
import { isLogarithm, meanAt, steepnessAt, type Form } from './forms'
import { SeriesState, STATE_FIELDS, type Dynamics } from './kalman'
import { seriesRuns, type DatedRows } from './rows'

/** A row this many standard deviations out counts for less. */
export const OUTLYING = 3.5
const NEWTON = { steps: 20, longest: 2, close: 1e-4 }

export type DelayedEffect = Effect & { delay: Delay; tails: Tails }

export interface SeriesModel {
  form: Form
  dynamics: Dynamics
  weightUnit: number
  intercept: number
  effects: DelayedEffect[]
  /** By series: its state at its last period, that period, and the variance of its noise. */
  states: Float64Array
  lasts: Float64Array
  scales: Float64Array
}

export interface Forecast {
  /** One for each effect. */
  parts: Float64Array[]
  /** With the intercept. */
  levels: Float64Array
  /** Of the sum. */
  variances: Float64Array
}

/**
 * Lets a state learn from one row, whose effects come to `offset`. Gives its surprise, in standard deviations times
 * the root of `scale`.
 */
export function follow(
  state: SeriesState,
  { form, weightUnit }: SeriesModel,
  family: Family,
  { target, weights }: Observed,
  row: number,
  offset: number,
  scale: number,
): number {
  const [expected, weight] = [offset + state.mean, weights?.[row] ?? 1]
  let surprise = (form === 'logarithm' ? Math.log(target[row]) : target[row]) - expected
  let noise = 1 / weight
  // Laplace's method: the likelihood is taken as Gaussian where the row and the state agree best.
  for (let [step, total] = [0, expected]; form === 'link' && step < NEWTON.steps; step++) {
    const steepness = steepnessAt(form, family, total)
    surprise = total + (target[row] - meanAt(form, family, total)) / steepness - expected
    noise = weightUnit / (weight * steepness)
    const move = expected + (surprise * state.variance) / (state.variance + noise) - total
    if (Math.abs(move) < NEWTON.close) break
    total += Math.max(-NEWTON.longest, Math.min(NEWTON.longest, move))
  }
  const size = surprise / Math.sqrt(state.variance + noise)
  const excess = form === 'link' ? 0 : Math.abs(size) / (OUTLYING * Math.sqrt(scale))
  state.observe(surprise, excess > 1 ? noise * excess : noise)
  return size
}

/** The rows' own targets, and the window of each. A window's rows are known to the later windows alone. */
export type Revealed = Observed & { windows: Float64Array }

/** Rows that are not after their series' last one get its last level. */
export function forecast(model: SeriesModel, family: Family, rows: DatedRows, revealed?: Revealed): Forecast {
  const { form, dynamics, effects, intercept, weightUnit } = model
  const { series, periods } = rows
  const parts = effects.map((effect) => delayed(rows, effectOn(effect, rows), effect.delay, { before: effect.tails }))
  const [levels, variances] = [0, 1].map(() => new Float64Array(rows.rows))
  const trend = effects.find(({ axes }) => axes[0].column === TREND)
  const trendError = trend
    ? (trend.errors[0] + trend.errors[1]) / (trend.axes[0].points[1] - trend.axes[0].points[0])
    : 0
  const [known, ahead] = [new SeriesState(dynamics), new SeriesState(dynamics)]
  for (const [from, to] of seriesRuns(rows)) {
    const scale = model.scales[series[from]]
    let origin = known.load(model.states, series[from] * STATE_FIELDS.length).values()
    let [start, latest] = [model.lasts[series[from]], model.lasts[series[from]]]
    for (let i = from; i < to; i++) {
      if (revealed && i > from && revealed.windows[i] !== revealed.windows[i - 1])
        [origin, start] = [known.values(), latest]
      const distance = periods[i] > start ? periods[i] - start : 1
      ahead.load(origin).advance(distance)
      let offset = intercept
      for (const part of parts) offset += part[i]
      levels[i] = intercept + ahead.mean
      const noise = form === 'link' ? weightUnit / steepnessAt(form, family, offset + ahead.mean) : 1
      variances[i] = scale * (ahead.variance + noise) + (trendError * distance) ** 2
      if (!revealed) continue
      follow(known.advance(Math.max(0, periods[i] - latest)), model, family, revealed, i, offset, scale)
      latest = periods[i]
    }
  }
  return { parts, levels, variances }
}

export function totalsOf({ parts, levels }: Pick<Forecast, 'parts' | 'levels'>): Float64Array {
  const totals = levels.slice()
  for (const part of parts) for (let i = 0; i < totals.length; i++) totals[i] += part[i]
  return totals
}

export function etasOf({ form }: SeriesModel, family: Family, totals: Float64Array): Float64Array {
  return isLogarithm(form, family) ? totals.map((total) => meanAt(form, family, total)) : totals
}

/** Each row's standard deviation, on the scale of the response. */
export function spreadsOf({ form }: SeriesModel, family: Family, made: Forecast): Float64Array {
  return totalsOf(made).map((total, i) => Math.sqrt(made.variances[i]) * steepnessAt(form, family, total))
}
