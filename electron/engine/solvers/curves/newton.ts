// Moves the coefficients to the penalised optimum.
import { addScaled, copy } from '../../compute/kernels'
import { copyOf, zeros } from '../../compute/workspace'
import { solve, type Posterior } from './posterior'
import { gradientOf, rescore, type System } from './system'

const MOST_HALVINGS = 8

function objectiveOf({ loss, coefficients, dispersion }: System, { active, variances }: Posterior): number {
  return active.reduce((total, term) => total + coefficients[term] ** 2 / variances[term] / 2, loss / dispersion)
}

/** One step, halved until it gains unless it `isWhole`. Gives the gain in log-likelihood. */
export function newtonStep(system: System, posterior: Posterior, isWhole = false): number {
  const { active, variances } = posterior
  const coefficients = system.coefficients.subarray(0, system.terms)
  const start = zeros(system.terms)
  for (const term of active) start[term] = coefficients[term]
  if (coefficients.some((value, term) => value !== start[term])) {
    copy(coefficients, start)
    rescore(system)
  }
  const before = objectiveOf(system, posterior)
  const gradient = gradientOf(system)
  const slopes = active.map((term) => gradient[term] - (system.dispersion * start[term]) / variances[term])
  const solution = solve(posterior, copyOf(slopes))
  const step = zeros(system.terms)
  active.forEach((term, i) => (step[term] = solution[i]))
  for (let halvings = 0; halvings <= MOST_HALVINGS; halvings++) {
    addScaled(copy(coefficients, start), step, halvings < MOST_HALVINGS ? 0.5 ** halvings : 0)
    rescore(system)
    if (isWhole || objectiveOf(system, posterior) <= before + 1e-6) break
  }
  return before - objectiveOf(system, posterior)
}
