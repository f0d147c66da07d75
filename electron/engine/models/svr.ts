import { range } from '../arrays'
import { exponentiate } from '../linalg/elementwise'
import { dot } from '../linalg/kernels'
import { copyOf, matrix, rowOf, type Matrix } from '../linalg/workspace'
import { risingValuesFor, valuesFor, type FlexibleModel } from './model'
import { pack, rowsThatFit, unpack, visitNearness } from './points'
import { SupportVectorSolver } from './solvers/support-vectors'
import { checkState } from './state'

const COSTS = [0.3, 1, 3, 10, 30]
const EPSILONS = [0.1]
/** The default values of γ, times the number of terms, with which squared distances grow. */
const REACHES = { usual: [0.1, 0.4, 1.6], fewTerms: [0.4, 1.6, 6.4] }
const FEW_TERMS = 3
/** How far the optimality conditions may be missed, in standard deviations of the target. */
const TOLERANCE = { tuning: 1e-2, scored: 1e-4, reported: 1e-4 }

function visitKernel(
  points: Matrix,
  known: Matrix,
  gamma: number,
  visit: (point: number, row: Float64Array) => void,
): void {
  visitNearness(points, known, (point, nearness, own) => {
    exponentiate(nearness, own, 2 * gamma)
    visit(point, nearness)
  })
}

export const svr: FlexibleModel = {
  name: 'svr',
  kind: 'flexible',
  takes: { amounts: true, yesNo: false },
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

  fit({ points, target }, { fixed, values }, purpose) {
    const gamma = Number(fixed.gamma)
    const kernel = matrix(points.count, points.count)
    visitKernel(points, points, gamma, (point, row) => {
      kernel.data.set(row, point * kernel.stride)
      if (row.length % 2) kernel.data[point * kernel.stride + row.length] = 0
    })
    const solver = new SupportVectorSolver(kernel, target, Number(fixed.epsilon))
    const fits = values.map((cost) => ({
      converged: solver.solve(cost, TOLERANCE[purpose]),
      weights: solver.weights.slice(),
      intercept: solver.intercept(),
    }))
    const support = range(0, points.count).filter((row) => fits.some(({ weights }) => weights[row] !== 0))
    const shared = { points: pack(points, support), gamma: Float64Array.of(gamma) }
    return fits.map(({ converged, weights, intercept }) => ({
      ...shared,
      weights: new Float64Array(support.map((row) => weights[row])),
      intercept: Float64Array.of(intercept),
      converged: Float64Array.of(Number(converged)),
    }))
  },

  predict(states, points) {
    const [{ points: packed, weights: first, gamma, intercept }] = states
    checkState(packed?.length === first?.length * points.length && gamma?.length === 1 && intercept?.length === 1)
    const weights = states.map((state) => copyOf(state.weights))
    const predictions = states.map((state) => new Float64Array(points.count).fill(state.intercept[0]))
    visitKernel(points, unpack(packed, first.length, points.length), gamma[0], (point, row) =>
      weights.forEach((own, state) => (predictions[state][point] += dot(row, own))),
    )
    return predictions
  },

  hasConverged: ({ converged }) => converged[0] === 1,
}
