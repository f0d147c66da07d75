// Least squares on the first k principal components: b = Σ v·(vᵀc)/λ over the largest eigenvalues λ of G.
import { addProducts, addRows, addScaled } from '../compute/kernels'
import { eigenpairs } from '../compute/tridiagonal'
import { floats, matrix, part, rowOf, transpose, zeros, type Matrix } from '../compute/workspace'
import { gramProducts, type Products } from '../matrix/products'
import type { LeastSquaresTraining } from '../matrix/training'
import { SUSPECT_SQUARE } from '../solvers/factor'
import { Reduction } from '../solvers/reduction'
import { counted } from './counted'
import { linearModel } from './linear-model'

/** Up to this size the whole matrix is reduced. A larger one is reduced until the components wanted have settled. */
const ALWAYS_STEPS = 400
const SETTLED = 1e-10

function addComponents(products: Products, counts: number[], solutions: Matrix): void {
  const most = Math.max(...counts)
  const reduction = new Reduction(products, products.size)
  const { diagonal, beside } = reduction
  const largestAfter = (wanted: number): ReturnType<typeof eigenpairs> => {
    const steps = Math.min(wanted, products.size)
    while (diagonal.length < steps) {
      reduction.restartIfExhausted()
      reduction.extend()
    }
    // Among components of equal variance, as in a designed experiment, rounding must not decide the order.
    const pairs = eigenpairs(diagonal, beside)
      .sort((a, b) =>
        Math.abs(a.value - b.value) > SUSPECT_SQUARE ? b.value - a.value : b.vector[0] ** 2 - a.vector[0] ** 2,
      )
      .slice(0, most)
    const haveSettled = pairs.every(({ vector }) => Math.abs(beside[steps] * vector[steps - 1]) < SETTLED)
    return haveSettled || steps === products.size ? pairs : largestAfter(2 * steps)
  }
  const pairs = largestAfter(Math.max(ALWAYS_STEPS, 4 * most))
  const weights = zeros(diagonal.length)
  counts.forEach((count, index) => {
    for (const { value, vector } of pairs.slice(counts[index - 1] ?? 0, count))
      if (value > SUSPECT_SQUARE) addScaled(weights, vector, (beside[0] * vector[0]) / value)
    addRows(rowOf(solutions, index), reduction.basis, weights, 1)
  })
}

/** ZZᵀ/n has the same eigenvalues as G, and is the smaller when the table is wide. */
function addComponentsOfRows(
  { products, scaling, visitRows }: LeastSquaresTraining,
  counts: number[],
  out: Matrix,
): void {
  const { rows } = scaling
  const [points, target] = [matrix(rows, products.size), floats(rows)]
  let filled = 0
  visitRows((panel) => {
    transpose(part(panel, 0, products.size), part(points, filled, panel.columns))
    target.set(rowOf(panel, products.size), filled)
    filled += panel.columns
  })
  const kernel = matrix(rows, rows, zeros)
  addProducts(kernel, points, points)
  const { data, stride } = kernel
  for (let a = 0; a < rows; a++) for (let b = 0; b <= a; b++) data[b * stride + a] = data[a * stride + b] /= rows
  const weights = matrix(counts.length, rows, zeros)
  addComponents(gramProducts(kernel, target), counts, weights)
  counts.forEach((_, index) => addRows(rowOf(out, index), points, rowOf(weights, index), 1 / rows))
}

export const pcr = linearModel({
  name: 'pcr',
  cost: 1,
  ...counted('components', 100, (training, counts, coefficients) => {
    if (training.products.size > training.scaling.rows) addComponentsOfRows(training, counts, coefficients)
    else addComponents(training.products, counts, coefficients)
  }),
})
