// Minimises the mean log loss, with no penalty, by Newton's method.
import { largestSize, range } from '../compute/arrays'
import { addScaled, copy, dot, factorise, solveLower, solveUpper } from '../compute/kernels'
import { floats, matrix, rowOf, zeros, type Matrix, type Vector } from '../compute/workspace'
import type { Sample } from '../matrix/training'
import { weightedGram } from '../solvers/curvature'
import { dependencesIn, SUSPECT_SQUARE } from '../solvers/least-squares'
import { LogisticPoint } from '../solvers/logistic-point'
import type { LinearModel, Solutions } from './model'
import { ols } from './ols'

const MOST_STEPS = 100
const SETTLED = 1e-11
/** A step that gains nothing, yet moves some row's log-odds this far, is chasing a certainty. */
const RUNAWAY = 0.05

/** The strongest terms, as few as tell the outcomes apart with these coefficients: the others only came along. */
function separatingTerms({ terms, target }: Sample, coefficients: Vector): number[] {
  const strongest = range(0, terms.rows).sort((a, b) => Math.abs(coefficients[b]) - Math.abs(coefficients[a]))
  const scores = zeros(target.length)
  const last = strongest.findIndex((j) => {
    addScaled(scores, rowOf(terms, j), coefficients[j])
    let [highestNo, lowestYes] = [-Infinity, Infinity]
    scores.forEach((score, row) => {
      if (target[row]) lowestYes = Math.min(lowestYes, score)
      else highestNo = Math.max(highestNo, score)
    })
    return highestNo < lowestYes
  })
  return last < 0 ? strongest : strongest.slice(0, last + 1)
}

function solveLogistic(sample: Sample): Solutions {
  const size = sample.terms.rows
  const point = new LogisticPoint(sample)
  const [factor, centre, step] = [matrix(size, size), floats(size), floats(size)]
  const refactor = (dropped: number[], smallestSquare: number): Matrix => {
    point.freezeWeights()
    weightedGram(sample.terms, point.frozenWeights, factor, centre)
    for (const j of dropped) rowOf(factor, j)[j] = -1
    factorise(factor, size, smallestSquare, Infinity)
    return factor
  }
  const meanWeight = (): number => point.frozenTotal / sample.target.length

  // Dependences are judged while all weights are equal: later, a separation would look like one.
  const dependences = dependencesIn(refactor([], SUSPECT_SQUARE * meanWeight()), size)
  const dropped = dependences.map((dependence) => dependence.dropped)
  const [gradient, goal] = [floats(size), floats(size)]
  let decrement = Infinity
  for (let steps = 0; steps < MOST_STEPS && decrement > SETTLED; steps++) {
    point.gradient(gradient)
    solveLower(factor, size, copy(step, gradient))
    solveUpper(factor, size, step)
    decrement = dot(step, gradient) + point.interceptDecrement()
    addScaled(copy(goal, point.coefficients), step, 1)
    point.advance(goal, () => 0, decrement)
    refactor(dropped, 0)
  }

  const coefficients = matrix(1, size)
  rowOf(coefficients, 0).set(point.coefficients)
  const { loss } = point
  const complete = loss * sample.target.length < 1e-3
  const largest = largestSize(step)
  const positions = complete
    ? separatingTerms(sample, point.coefficients)
    : range(0, size)
        .filter((j) => Math.abs(step[j]) > 1e-3 * largest)
        .sort((a, b) => Math.abs(step[b]) - Math.abs(step[a]))
  const separated = (complete || point.reach() > RUNAWAY) && positions.length > 0
  return {
    coefficients,
    intercepts: [point.intercept],
    // Under a separation there is no answer to settle on.
    converged: separated || decrement <= SETTLED,
    dependences,
    information: { factor, centre, weight: meanWeight(), loss },
    separation: separated ? { positions, complete } : undefined,
  }
}

export const logistic: LinearModel = {
  ...ols,
  name: 'logistic',
  takes: { amounts: false, yesNo: true },
  fit({ yesNo }) {
    if (!yesNo) throw new TypeError('Logistic regression was given an amount')
    return solveLogistic(yesNo)
  },
}
