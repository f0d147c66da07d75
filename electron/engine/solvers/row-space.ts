// With more terms than rows, a fit that treats all directions alike stays within the span of the rows, which is smaller.
import { addProducts, factorise, solveUpper } from '../compute/kernels'
import { matrix, rowOf, zeros, type Matrix } from '../compute/workspace'
import { SUSPECT_SQUARE } from './factor'

export interface RowSpace {
  /** The same points Z, at the same distances, in as many coordinates as they are: L, where LLᵀ = ZZᵀ. */
  points: Matrix
  /** Adds to each row of `out` the weights on Z that do what a row of `weights` does on L. `weights` is overwritten. */
  expand(weights: Matrix, out: Matrix): void
}

/** `terms` is `points` transposed. */
export function rowSpaceOf(points: Matrix, terms: Matrix): RowSpace {
  const rows = points.rows
  const [factor, reduced] = [matrix(rows, rows, zeros), matrix(rows, rows, zeros)]
  addProducts(factor, points, points)
  factorise(factor, rows, SUSPECT_SQUARE * points.columns, Infinity)
  for (let i = 0; i < rows; i++) {
    const row = rowOf(factor, i)
    rowOf(reduced, i).set(row.subarray(0, row[i] === Infinity ? i : i + 1))
  }
  return {
    points: reduced,
    expand(weights, out) {
      for (let index = 0; index < weights.rows; index++) solveUpper(factor, rows, rowOf(weights, index))
      addProducts(out, weights, terms)
    },
  }
}
