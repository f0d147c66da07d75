// Minimises a family's mean loss, with no penalty.
import { largestSize, range } from '../compute/arrays'
import { addScaled, copy } from '../compute/kernels'
import { floats, matrix, rowOf, scoped, zeros, type Vector } from '../compute/workspace'
import type { Likelihood } from '../matrix/training'
import { factorOf, SUSPECT_SQUARE } from './factor'
import { Newton, type StepRule } from './newton'
import type { Solutions } from './solutions'

const SETTLED = 1e-11
/** A step that gains nothing, yet moves some row's η this far, indicates quasi-separation. */
const RUNAWAY = 0.05

/** The strongest terms, as few as tell the outcomes apart with these coefficients: the others only came along. */
function separatingTerms({ matrix: terms, target }: Likelihood, coefficients: Vector): number[] {
  const strongest = range(0, terms.size).sort((a, b) => Math.abs(coefficients[b]) - Math.abs(coefficients[a]))
  const [some, scores] = [zeros(terms.size), floats(terms.rows)]
  const last = strongest.findIndex((j) => {
    some[j] = coefficients[j]
    let [highestNo, lowestYes] = [-Infinity, Infinity]
    terms.times(some, scores).forEach((score, row) => {
      if (target[row]) lowestYes = Math.min(lowestYes, score)
      else highestNo = Math.max(highestNo, score)
    })
    return highestNo < lowestYes
  })
  return last < 0 ? strongest : strongest.slice(0, last + 1)
}

export function maximiseLikelihood(likelihood: Likelihood, reported: boolean): Solutions {
  const { size, rows } = likelihood.matrix
  const newton = new Newton(likelihood)
  const { products, gradient, centre } = newton.curvature
  // Dependences are judged while all curvatures are equal: later, a separation would look like one.
  const dependences = scoped(() => factorOf(products, SUSPECT_SQUARE * newton.meanCurvature).dependences())
  const dropped = dependences.map((dependence) => dependence.dropped)
  const rule: StepRule = {
    l1: 0,
    l2: 0,
    propose(out) {
      scoped(() => factorOf(products, 0, dropped).solve(copy(out, gradient)))
      addScaled(out, newton.coefficients, 1)
      return true
    },
    refresh: () => undefined,
    stale: { drift: 0, steps: 1 },
  }
  const isSettled = newton.minimise(rule, () => SETTLED)
  if (isSettled) newton.advance(rule, true)

  const { loss, step } = newton
  const coefficients = matrix(1, size)
  copy(rowOf(coefficients, 0), newton.coefficients)
  const complete = likelihood.family.isBinary && loss * rows < 1e-3
  const separated = (complete || newton.reach() > RUNAWAY) && size > 0
  // Under a separation there is no answer to settle on.
  const solutions = {
    coefficients,
    intercepts: [newton.intercept],
    trainingLosses: [loss],
    converged: separated || isSettled,
  }
  if (!reported) return solutions
  const largest = largestSize(step)
  const positions = complete
    ? separatingTerms(likelihood, newton.coefficients)
    : range(0, size)
        .filter((j) => Math.abs(step[j]) > 1e-3 * largest)
        .sort((a, b) => Math.abs(step[b]) - Math.abs(step[a]))
  return {
    ...solutions,
    dependences,
    information: {
      factor: factorOf(products, 0, dropped),
      centre,
      weight: newton.meanCurvature,
      pearson: newton.pearson(),
    },
    separation: separated && positions.length ? { positions, complete } : undefined,
  }
}
