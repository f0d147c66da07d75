// With one target, k components of partial least squares are least squares within c, Gc, …, Gᵏ⁻¹c: the first k
// directions of Lanczos' iteration.
import { rowOf } from '../compute/workspace'
import { reduce } from '../solvers/lanczos'
import { counted } from './counted'
import { linearModel } from './linear-model'

/** Keeps a pivot positive where terms depend on each other. */
const RIDGE = 1e-13
/** With a gradient this small the fit is least squares already, and more components would follow rounding. */
const SETTLED = 1e-12

export const pls = linearModel({
  name: 'pls',
  cost: 0,
  ...counted('components', 20, ({ products }, counts, coefficients) => {
    const { reduction } = reduce(products, Math.max(...counts), RIDGE, SETTLED)
    counts.forEach((count, index) => reduction.addSolution(rowOf(coefficients, index), RIDGE, count))
  }),
})
