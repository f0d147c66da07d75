// How a series moves by itself: maximises the residuals' restricted likelihood, less a charge for each kind of movement.
import { extentOf, sum } from '../../compute/arrays'
import { Filter, type Dynamics } from './kalman'
import { pick, thinned, type DatedRows } from './rows'

const MOST_ROWS = 5000
/** In twice the log-likelihood. */
const CHARGES = { level: 0.5, slope: 4, swing: 4 }
/** A swing that lasts this many periods costs more, since a wandering level often passes for one. */
const LASTING = 5
const LARGEST = 1000
const STEPS = [4, 2, 1.4]
const SHORTEST_LIFE = 0.25
/** A swing that lasts for more of the rows than this cannot be told from the level. */
const LONGEST_LIFE = 0.1

const KINDS = Object.keys(CHARGES) as (keyof typeof CHARGES)[]

function spanOf({ periods }: Pick<DatedRows, 'periods'>): number {
  const [first, last] = extentOf(periods)
  return Math.max(1, last - first)
}

/** A level slow enough to leave a season to be found. */
export function firstDynamics(rows: DatedRows, start: number): Dynamics {
  const span = spanOf(rows)
  return { level: 5 / span, slope: 0, slopeLife: span / 2, swing: 0.5, swingLife: 1.5, start }
}

/**
 * The squares of all `residuals` count, so that draws of the coefficients' error can stand beside the residuals
 * themselves. `factors` even out the series. The noise's variance is never taken as below `leastNoise`.
 */
export function fitDynamics(
  rows: DatedRows,
  given: { residuals: Float64Array[]; weights: Float64Array; factors: Float64Array; leastNoise: number },
  from: Dynamics,
): Dynamics {
  const kept = thinned(rows, MOST_ROWS)
  const sample = { series: Int32Array.from(kept, (row) => rows.series[row]), periods: pick(rows.periods, kept) }
  const filter = new Filter(sample, pick(given.weights, kept))
  const residuals = given.residuals.map((own) => pick(own, kept).map((value, i) => value * given.factors[kept[i]]))
  const [span, scratch] = [spanOf(sample), new Float64Array(kept.length)]
  // A trend is fitted afresh for each try. One that is held fixed makes a random walk look like swings around it.
  const middle = sum(sample.periods) / kept.length
  const [line, trend] = [sample.periods.map((period) => period - middle), scratch.slice()]

  function costOf(dynamics: Dynamics): number {
    filter.tune(dynamics)
    filter.whiten(line, trend)
    let [squares, steepness] = [0, 1e-100]
    for (let i = 0; i < trend.length; i++) steepness += trend[i] * trend[i]
    for (const own of residuals) {
      filter.whiten(own, scratch)
      let pull = 0
      for (let i = 0; i < scratch.length; i++) {
        squares += scratch[i] * scratch[i]
        pull += scratch[i] * trend[i]
      }
      squares -= (pull * pull) / steepness
    }
    const noise = Math.max(given.leastNoise, squares / kept.length)
    const charge = KINDS.reduce((total, kind) => total + (dynamics[kind] ? CHARGES[kind] : 0), 0)
    const lingering = dynamics.swing && CHARGES.swing * Math.log1p(dynamics.swingLife / LASTING)
    return (
      (kept.length - 1) * Math.log(noise) +
      squares / noise +
      filter.logDeterminant +
      Math.log(steepness) +
      charge +
      lingering
    )
  }

  let [best, least] = [from, costOf(from)]
  function improves(change: Partial<Dynamics>): boolean {
    const tried = { ...best, ...change }
    const life = tried.swingLife
    if (KINDS.some((kind) => tried[kind] > LARGEST)) return false
    if (change.swingLife && (life < SHORTEST_LIFE || life > LONGEST_LIFE * span)) return false
    const cost = costOf(tried)
    if (!(cost < least - 0.02)) return false
    ;[best, least] = [tried, cost]
    return true
  }

  for (const step of STEPS) {
    const all = 1 + best.level + best.swing
    const entries = {
      level: [1 / span ** 1.5, 1 / span, 0.1, 1],
      slope: [3, 2, 1].map((power) => 10 / span ** power),
      swing: [0.3],
    }
    if (best.swing) improves({ swing: 0, level: best.level - best.swing * Math.expm1(-2 / best.swingLife) })
    for (const kind of KINDS)
      if (best[kind]) improves({ [kind]: 0 })
      else if (step !== STEPS.at(-1)) for (const size of entries[kind]) improves({ [kind]: size * all })
    // The last move changes the row's own noise against all the rest.
    for (const fields of [
      ['level'],
      ['slope'],
      ['swing'],
      best.swing ? ['swingLife'] : [],
      KINDS,
    ] as (keyof Dynamics)[][]) {
      const times = (factor: number): boolean =>
        improves(Object.fromEntries(fields.map((field) => [field, best[field] * factor])))
      const factor = fields.some((field) => best[field]) && [step, 1 / step].find(times)
      while (factor && times(factor));
    }
  }
  return best
}
