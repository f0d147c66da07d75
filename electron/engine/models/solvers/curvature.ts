import { range } from '../../arrays'
import { gramProducts, type Products } from '../../design/products'
import { applyWeights, rowProducts } from '../../design/row-products'
import { multiply } from '../../linalg/elementwise'
import { addProducts, addRowDots, addScaled, addSparseRows, dot } from '../../linalg/kernels'
import { clear, floats, matrix, part, rowOf, scoped, zeros, type Matrix } from '../../linalg/workspace'
import type { LogisticPoint } from './logistic-point'

const SLICE_ROWS = 256

/** Fills `gram` with the terms' weighted covariances, and `centre` with their weighted means. */
export function weightedGram(terms: Matrix, weights: Float64Array, gram: Matrix, centre: Float64Array): void {
  const { count: size, length: rows } = terms
  scoped(() => {
    const [sums, slice] = [matrix(size + 1, size + 1, zeros), matrix(size + 1, SLICE_ROWS)]
    const roots = rowOf(slice, size)
    let weighted: Float64Array[] = []
    for (let from = 0; from < rows; from += SLICE_ROWS) {
      const length = Math.min(SLICE_ROWS, rows - from)
      if (weighted[0]?.length !== length) weighted = range(0, size).map((j) => rowOf(slice, j).subarray(0, length))
      for (let i = 0; i < length; i++) roots[i] = Math.sqrt(weights[from + i])
      for (let j = 0; j < size; j++) multiply(weighted[j], roots, terms.data, j * terms.stride + from)
      const filled = part(slice, 0, size + 1, 0, length)
      addProducts(sums, filled, filled)
    }
    const totals = rowOf(sums, size)
    for (let a = 0; a < size; a++) {
      centre[a] = totals[a] / totals[size]
      for (let b = 0; b <= a; b++)
        gram.data[a * gram.stride + b] = gram.data[b * gram.stride + a] =
          (sums.data[a * sums.stride + b] - centre[a] * totals[b]) / rows
    }
  })
}

/** A point's quadratic model of the log loss, in the form that the least-squares solvers take. */
export interface Curvature {
  products: Products
  /** Takes up the point's frozen weights. */
  reweigh(): void
  /** Takes up the point's position and gradient. */
  recentre(): void
  /** For a step δ of the coefficients: δᵀGδ, and how far it moves the weighted mean of the scores. */
  measure(step: Float64Array): { square: number; shift: number }
}

export function curvatureAt(point: LogisticPoint, terms: Matrix): Curvature {
  const { count: size, length: rows } = terms
  if (size > rows) {
    const [target, moves, weighted] = [zeros(rows), floats(rows), floats(rows)]
    return {
      products: rowProducts(terms, target, point.frozenWeights),
      reweigh: () => undefined,
      recentre() {
        target.set(point.scores)
        applyWeights(target, point.frozenWeights)
        addScaled(target, point.residuals, 1)
      },
      measure(step) {
        addSparseRows(clear(moves), terms, step)
        weighted.set(moves)
        applyWeights(weighted, point.frozenWeights)
        return { square: dot(moves, weighted) / rows, shift: dot(point.frozenWeights, moves) / point.frozenTotal }
      },
    }
  }
  const [gram, centre, correlations, product] = [matrix(size, size), floats(size), floats(size), floats(size)]
  return {
    products: gramProducts(gram, correlations),
    reweigh: () => weightedGram(terms, point.frozenWeights, gram, centre),
    recentre() {
      point.gradient(correlations)
      addRowDots(correlations, gram, point.coefficients, 1)
    },
    measure(step) {
      addSparseRows(clear(product), gram, step)
      return { square: dot(step, product), shift: dot(step, centre) }
    },
  }
}
