// Minimises n·log(RSS) + price·(number of terms), from no terms, by the best single addition or removal at a time.
import { addScaled } from '../compute/kernels'
import { clear, copyOf, floats, matrix, scoped, zeros, type Vector } from '../compute/workspace'
import type { LeastSquaresTraining } from '../matrix/training'
import { ActiveFactor } from '../solvers/active-factor'
import { linearModel } from './linear-model'

const CRITERIA = ['bic', 'aic']
/** A term is a combination of the active ones if they leave less than this share of its variance. */
const DEPENDENT = 1e-10
/** Cross-products cannot tell a smaller share of the target's variance from none. */
const PERFECT = 1e-12
/** A move must beat the best so far by this share, so that rounding never chooses between equal ones. */
const CLEARLY = 1e-9

function select({ products, scaling: { rows } }: LeastSquaresTraining, price: number, coefficients: Vector): void {
  const { size } = products
  const active = new ActiveFactor(products, 0)
  const gradient = copyOf(products.correlations)
  /** By term: the variance that the active terms leave it, and the diagonal of the inverse of their G. */
  const [leftOver, inverse] = [floats(size).fill(1), zeros(size)]
  const [column, response] = [floats(size), floats(size)]
  let unexplained = 1

  /** Updates everything for the active term at `position`, which has just come (1) or is about to go (−1). */
  const sweep = (position: number, sign: number): void => {
    const term = active.terms[position]
    clear(column, active.size)[position] = 1
    active.solve(column)
    active.multiply(column, response)
    const pivot = column[position]
    const move = sign > 0 ? gradient[term] : -coefficients[term] / pivot
    unexplained -= sign * move * move * pivot
    addScaled(gradient, response, -move)
    for (let j = 0; j < size; j++) leftOver[j] -= (sign * response[j] * response[j]) / pivot
    for (let i = 0; i < active.size; i++) {
      coefficients[active.terms[i]] += move * column[i]
      inverse[active.terms[i]] += (sign * column[i] * column[i]) / pivot
      leftOver[active.terms[i]] = 0
    }
    if (sign > 0) return
    coefficients[term] = inverse[term] = 0
    leftOver[term] = 1 / pivot
  }
  const changeFor = (rise: number): number =>
    rows * Math.log(Math.max(unexplained + rise, PERFECT) / Math.max(unexplained, PERFECT))

  // Every move lowers the criterion, so none is ever undone; the limit is for rounding.
  for (let moves = 0; moves < 10 * size; moves++) {
    let [entrant, gain, leaver, loss] = [-1, 0, -1, Infinity]
    for (let j = 0; j < size && active.size < rows - 2; j++)
      if (leftOver[j] > DEPENDENT && gradient[j] ** 2 > gain * leftOver[j] * (1 + CLEARLY))
        [entrant, gain] = [j, gradient[j] ** 2 / leftOver[j]]
    for (let i = 0; i < active.size; i++) {
      const rise = coefficients[active.terms[i]] ** 2 / inverse[active.terms[i]]
      if (rise < loss * (1 - CLEARLY)) [leaver, loss] = [i, rise]
    }
    const [adding, removing] = [changeFor(-gain) + price, changeFor(loss) - price]
    if (!(Math.min(adding, removing) < -1e-7)) return
    if (removing <= adding) {
      sweep(leaver, -1)
      active.remove(leaver)
    } else if (active.addIndependent(entrant, DEPENDENT)) sweep(active.size - 1, 1)
    else leftOver[entrant] = 0
  }
}

export const stepwise = linearModel({
  name: 'stepwise',
  cost: 1,
  parameters: [{ name: 'criterion', options: CRITERIA }],
  series: ({ criterion: given }) =>
    CRITERIA.filter((criterion) => !given?.length || given.includes(criterion)).map((criterion) => ({
      fixed: { criterion },
      parameter: null,
      values: [0],
    })),
  leastSquares(training, { fixed }) {
    const coefficients = matrix(1, training.products.size, zeros)
    scoped(() => select(training, fixed.criterion === 'aic' ? 2 : Math.log(training.scaling.rows), coefficients.data))
    return { coefficients, converged: true }
  },
})
