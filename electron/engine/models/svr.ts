import { range } from '../compute/arrays'
import { exponentiate } from '../compute/elementwise'
import { addProducts, dot } from '../compute/kernels'
import { copyOf, matrix, zeros, type Matrix } from '../compute/workspace'
import { SupportVectorSolver } from '../solvers/support-vectors'
import { risingValuesFor, valuesFor } from './model'
import { pointModel, type PointLearner } from './point-model'
import { byNearness, pack, rowsThatFit, unpack, type Memory } from './points'
import { checkState, type State } from './state'

const COSTS = [0.3, 1, 3, 10, 30]
const EPSILONS = [0.1]
/** The default values of γ, times the number of terms, with which squared distances grow. */
const REACHES = { usual: [0.1, 0.4, 1.6], fewTerms: [0.4, 1.6, 6.4] }
const FEW_TERMS = 3
/** How far the optimality conditions may be missed, in standard deviations of the target. */
const TOLERANCE = { tuning: 1e-3, scored: 1e-6, reported: 1e-6 }

/** Every γ that is tried on a training set shares its squared distances. */
const distances = new WeakMap<Matrix, Float64Array>()

/** Fills a matrix of zeros with the squared distances between the points. */
function measure(points: Matrix, out: Matrix): Float64Array {
  addProducts(out, points, points)
  const { data, stride, rows: count } = out
  const squares = Float64Array.from({ length: count }, (_, a) => data[a * stride + a])
  for (let a = 0; a < count; a++)
    for (let b = 0; b <= a; b++)
      data[a * stride + b] = data[b * stride + a] = squares[a] + squares[b] - 2 * data[a * stride + b]
  return data
}

function kernelOf(points: Matrix, gamma: number): Matrix {
  const kernel = matrix(points.rows, points.rows, zeros)
  const known = distances.get(points)
  if (known) kernel.data.set(known)
  else distances.set(points, measure(points, kernel).slice())
  exponentiate(kernel.data, 0, -gamma)
  return kernel
}

function recall(states: State[], inputs: number): Memory {
  const [{ points, weights: first, gamma, intercept }] = states
  checkState(points?.length === first?.length * inputs && gamma?.length === 1 && intercept?.length === 1)
  const weights = states.map((state) => copyOf(state.weights))
  return {
    known: unpack(points, first.length, inputs),
    answer(nearness, own) {
      exponentiate(nearness, own, 2 * gamma[0])
      return states.map((state, index) => state.intercept[0] + dot(nearness, weights[index]))
    },
  }
}

export const svrLearner: PointLearner = {
  name: 'svr',
  takes: ({ isQuadratic }) => isQuadratic,
  cost: 8,
  parameters: [
    { name: 'cost', min: 1e-6, max: 1e6, defaults: COSTS },
    { name: 'epsilon', min: 0, max: 10, defaults: EPSILONS },
    { name: 'gamma', min: 0, max: 1000, defaults: null },
  ],
  series(grid, { terms }) {
    const reaches = terms > FEW_TERMS ? REACHES.usual : REACHES.fewTerms
    const gammas = reaches.map((reach) => Number((reach / Math.max(terms, 1)).toPrecision(2)))
    return risingValuesFor(grid, 'gamma', gammas).flatMap((gamma) =>
      valuesFor(grid, 'epsilon', EPSILONS).map((epsilon) => ({
        fixed: { epsilon, gamma },
        parameter: 'cost',
        values: risingValuesFor(grid, 'cost', COSTS),
      })),
    )
  },
  mostRows: (purpose, terms) => rowsThatFit(purpose === 'tuning' ? 1500 : 3000, terms),

  fit({ points, target, weights: rowWeights }, { fixed, values }, purpose) {
    const gamma = Number(fixed.gamma)
    const solver = new SupportVectorSolver(kernelOf(points, gamma), target, Number(fixed.epsilon), rowWeights)
    const fits = values.map((cost) => ({
      converged: solver.solve(cost, TOLERANCE[purpose]),
      weights: solver.weights.slice(),
      intercept: solver.intercept(),
    }))
    const support = range(0, points.rows).filter((row) => fits.some(({ weights }) => weights[row] !== 0))
    const shared = { points: pack(points, support), gamma: Float64Array.of(gamma) }
    return fits.map(({ converged, weights, intercept }) => ({
      ...shared,
      weights: new Float64Array(support.map((row) => weights[row])),
      intercept: Float64Array.of(intercept),
      converged: Float64Array.of(Number(converged)),
    }))
  },

  ...byNearness(recall),
  hasConverged: ({ converged }) => converged[0] === 1,
}

export const svr = pointModel(svrLearner)
