// Minimises the mean log loss, with no penalty, by Newton's method.
import { largestSize, range } from '../arrays'
import type { Sample } from '../design/training'
import { addScaled, copy, dot, factorise, solveLower, solveUpper } from '../linalg/kernels'
import { floats, matrix, rowOf, type Matrix } from '../linalg/workspace'
import type { LinearModel, Solutions } from './model'
import { ols } from './ols'
import { dependencesIn, SUSPECT_SQUARE } from './solvers/least-squares'
import { LogisticPoint } from './solvers/logistic-point'
import { weightedGram } from './solvers/curvature'

const MOST_STEPS = 100
const SETTLED = 1e-11
/** A step that gains nothing, yet moves some row's log-odds this far, is chasing a certainty. */
const RUNAWAY = 0.05

function solveLogistic(sample: Sample): Solutions {
  const size = sample.terms.count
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
  const positions = range(0, size)
    .filter((j) => Math.abs(step[j]) > 1e-3 * largest)
    .sort((a, b) => Math.abs(step[b]) - Math.abs(step[a]))
  return {
    coefficients,
    intercepts: [point.intercept],
    converged: decrement <= SETTLED,
    dependences,
    information: { factor, centre, weight: meanWeight(), loss },
    separation: point.reach() > RUNAWAY && positions.length ? { positions, complete } : undefined,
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
