import { sum } from '../compute/arrays'
import { addScaled, copy, dot } from '../compute/kernels'
import { floats, zeros, type Vector } from '../compute/workspace'
import { DesignMatrix } from '../matrix/design-matrix'
import type { Products } from '../matrix/products'
import { applyWeights, rowProducts } from '../matrix/row-products'
import { lengthOf } from '../matrix/slots'
import { gramFor } from '../matrix/sparse-gram'

/** The quadratic model of a loss about some point, in the form that the least-squares solvers take. */
export interface Curvature {
  products: Products
  /** The terms' weighted means. */
  centre: Vector
  /** The direction in which the loss falls, with the intercept following. */
  gradient: Vector
  /** Takes up a change in the rows' weights. */
  reweigh(): void
  /** Takes up the point's coefficients, its Z·b and its residuals, which must add up to 0. */
  recentre(coefficients: Vector, scores: Vector, residuals: Vector): void
  /** For a step δ of the coefficients: δᵀGδ, how far it moves the weighted mean of the scores, and δ·`gradient`. */
  measure(step: Vector): { square: number; shift: number; slope: number }
}

/** With more terms than rows, G is never formed. */
function fromRows(terms: DesignMatrix, weights: Vector): Curvature {
  const { rows, size } = terms
  const [target, moves, weighted, errors] = [zeros(rows), floats(rows), floats(rows), floats(rows)]
  return {
    products: rowProducts(terms.dense, target, weights),
    // Only a fit without a penalty asks for these, and it has more rows than terms.
    centre: floats(size).fill(NaN),
    gradient: floats(size).fill(NaN),
    reweigh: () => undefined,
    recentre(_coefficients, scores, residuals) {
      applyWeights(copy(target, scores), weights)
      addScaled(target, copy(errors, residuals), 1)
    },
    measure(step) {
      applyWeights(copy(weighted, terms.times(step, moves)), weights)
      return {
        square: dot(moves, weighted) / rows,
        shift: dot(weights, moves) / sum(weights),
        slope: dot(errors, moves) / rows,
      }
    },
  }
}

/** `weights` are the rows' curvatures, which the caller changes in place. */
export function curvatureOf(terms: DesignMatrix, weights: Vector): Curvature {
  const { rows, size, basis, levels } = terms
  if (size > rows && !basis.slots.categories.length) return fromRows(terms, weights)
  const gram = gramFor(basis, { levels, weights })
  const [sums, moves] = [floats(lengthOf(basis.slots)), floats(size + 1)]
  const [centre, gradient, product] = [floats(size), floats(size), floats(size)]
  return {
    products: gram,
    centre,
    gradient,
    reweigh() {
      gram.load(sums, terms.centring(terms.weightedSums(sums, weights, null), moves), 1 / rows)
      terms.meansFrom(moves, centre)
    },
    recentre(coefficients, _scores, residuals) {
      gram.multiply(coefficients, gram.correlations)
      addScaled(gram.correlations, terms.transposeTimes(residuals, 1 / rows, gradient), 1)
    },
    measure(step) {
      gram.multiply(step, product)
      return { square: dot(step, product), shift: dot(step, centre), slope: dot(step, gradient) }
    },
  }
}
