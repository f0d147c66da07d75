// Sets the prior variances by the marginal likelihood: MacKay's updates, with like components pooled.
import { sum } from '../../compute/arrays'
import { dot } from '../../compute/kernels'
import { rowOf } from '../../compute/workspace'
import type { Component } from './parts'
import { inverseRoot, signalOf, type Posterior } from './posterior'
import { designEffectOf, gradientOf, squaredResiduals, type Member, type System } from './system'

/** A pool weighs on each of its components like this many degrees of freedom. */
const POOL_WEIGHT = 1.5
/** How much a component that stands above its pool lifts it. */
const LIFT = 0.5
/** A pool collapses unless its components together beat chance by this much. */
const DOUBT = 0.5
/** The bounds of a variance, in the system's unit. */
const [LEAST_VARIANCE, MOST_VARIANCE] = [1e-14, 100]
/** The pool of components whose variance is given, and not learnt. */
export const FIXED = 'fixed'

/** A perfect fit would leave no penalty, and a singular matrix. */
const LEAST_DISPERSION = 1e-9

/** At the best variance, a component's squared coefficients over it (`size`) equal its degrees of freedom. */
interface Tally {
  component: Component
  size: number
  freedom: number
}

export interface Standing {
  freedom: number
  /** About the log marginal likelihood that would be lost without the member. */
  gain: number
}

/** Each term's degrees of freedom, and its squared coefficient over its prior variance. */
function measureTerms(system: System, posterior: Posterior): { freedoms: Float64Array; sizes: Float64Array } {
  const { variances, active } = posterior
  const { dispersion, coefficients } = system
  const gradient = gradientOf(system)
  // An idle term is judged as if it alone were added.
  const signals = variances.map((variance, term) => signalOf(system, term, variance))
  const freedoms = signals.map((signal) => signal / (1 + signal))
  const sizes = variances.map((variance, term) => variance * (gradient[term] / dispersion / (1 + signals[term])) ** 2)
  const root = inverseRoot(posterior)
  active.forEach((term, i) => {
    const row = rowOf(root, i).subarray(i)
    freedoms[term] = Math.max(0, 1 - (dispersion * dot(row, row)) / variances[term])
    sizes[term] = coefficients[term] ** 2 / variances[term]
  })
  return { freedoms, sizes }
}

function updatePool(system: System, pool: string, tallies: Tally[]): void {
  const usual = system.pools.get(pool) ?? Math.min(...tallies.map(({ component }) => component.variance))
  let [size, freedom] = [0, 0]
  for (const tally of tallies) {
    // Only components that the data say little about follow the pool, so only they speak for it.
    const pull = (POOL_WEIGHT * usual) / (POOL_WEIGHT * usual + tally.size * tally.component.variance)
    size += tally.size * pull
    freedom += tally.freedom * pull
    size += LIFT * POOL_WEIGHT * Math.max(0, 1 - usual / tally.component.variance)
  }
  const shift = Math.min(4, Math.max(0.1, size / (freedom + DOUBT * Math.min(1, freedom)) || 0))
  system.pools.set(pool, Math.max(usual * shift, LEAST_VARIANCE * system.unit))
  for (const { component, size, freedom } of tallies) {
    const next = (size * component.variance + POOL_WEIGHT * usual * shift) / (freedom + POOL_WEIGHT)
    component.variance = Math.min(Math.max(next, LEAST_VARIANCE * system.unit), MOST_VARIANCE * system.unit)
  }
}

export function updateVariances(system: System, posterior: Posterior, freedomElsewhere: number): Map<Member, Standing> {
  const { freedoms, sizes } = measureTerms(system, posterior)
  const noises = system.members.map((member) => designEffectOf(system, member))
  const tallies = system.members.map(({ components, start }, member) =>
    components.map((component) => {
      const tally = { component, size: 0, freedom: 0 }
      component.profile.forEach((weight, term) => {
        const share = weight && (weight * component.variance) / posterior.variances[start + term]
        tally.size += (share * sizes[start + term]) / noises[member]
        tally.freedom += share * freedoms[start + term]
      })
      return tally
    }),
  )
  for (const [pool, like] of Map.groupBy(tallies.flat(), ({ component }) => component.pool))
    if (pool !== FIXED) updatePool(system, pool, like)
  system.freedom = posterior.active.reduce((total, term) => total + freedoms[term], freedomElsewhere)
  if (system.family.hasDispersion)
    system.dispersion = Math.max(
      squaredResiduals(system) / Math.max(1, system.rows - system.freedom),
      LEAST_DISPERSION * system.firstDispersion,
    )
  const standingOf = ({ start, terms }: Member, noise: number): Standing => {
    const own = freedoms.subarray(start, start + terms.length)
    // The Savage–Dickey ratio, term by term.
    const gains = own.map((freedom, term) => sizes[start + term] / noise / (1 - freedom) + Math.log(1 - freedom))
    return { freedom: sum(own), gain: sum(gains) / 2 }
  }
  return new Map(system.members.map((member, i) => [member, standingOf(member, noises[i])]))
}
