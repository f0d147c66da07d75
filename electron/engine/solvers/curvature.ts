import { weighRows } from '../compute/elementwise'
import { addProducts, addRowDots, addScaled, addSparseRows, dot, mirror } from '../compute/kernels'
import { clear, floats, matrix, part, rowOf, scoped, zeros, type Matrix, type Vector } from '../compute/workspace'
import { gramProducts, type Products } from '../matrix/products'
import { applyWeights, rowProducts } from '../matrix/row-products'
import type { LogisticPoint } from './logistic-point'

const SLICE_ROWS = 256

/** Fills `gram` with the terms' weighted covariances, and `centre` with their weighted means. */
export function weightedGram(terms: Matrix, weights: Vector, gram: Matrix, centre: Vector): void {
  const { rows: size, columns: rows } = terms
  scoped(() => {
    const [sums, slice] = [matrix(size + 1, size + 1, zeros), matrix(size + 1, SLICE_ROWS)]
    for (let from = 0; from < rows; from += SLICE_ROWS) {
      const filled = part(slice, 0, size + 1, 0, Math.min(SLICE_ROWS, rows - from))
      weighRows(filled, part(terms, 0, size, from, filled.columns), weights.subarray(from))
      addProducts(sums, filled, filled)
    }
    const totals = rowOf(sums, size)
    clear(gram.data)
    for (let a = 0; a < size; a++) {
      const row = rowOf(gram, a)
      centre[a] = totals[a] / totals[size]
      addScaled(row, rowOf(sums, a), 1 / rows, a + 1)
      addScaled(row, totals, -centre[a] / rows, a + 1)
    }
    mirror(gram)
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
  measure(step: Vector): { square: number; shift: number }
}

export function curvatureAt(point: LogisticPoint, terms: Matrix): Curvature {
  const { rows: size, columns: rows } = terms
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
