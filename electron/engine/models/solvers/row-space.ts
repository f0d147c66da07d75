// With more terms than rows, a fit that treats all directions alike stays within the span of the rows, which is smaller.
import type { Sample } from '../../design/training'
import { addProducts, factorise, solveUpper } from '../../linalg/kernels'
import { matrix, rowOf, transpose, zeros, type Matrix } from '../../linalg/workspace'
import type { Solutions } from '../model'
import { SUSPECT_SQUARE } from './least-squares'

/** Solves with the rows of L for terms, where LLᵀ = ZZᵀ, and gives the same fits as coefficients on Z. */
export function solveInRowSpace(
  { terms, target }: Sample,
  coefficients: Matrix,
  solve: (sample: Sample) => Solutions,
): Solutions {
  const rows = target.length
  const points = transpose(terms)
  const factor = matrix(rows, rows, zeros)
  addProducts(factor, points, points)
  factorise(factor, rows, SUSPECT_SQUARE * terms.count, Infinity)
  const reduced = transpose(factor)
  for (let j = 0; j < rows; j++) {
    const term = rowOf(reduced, j)
    term.fill(0, 0, term[j] === Infinity ? rows : j)
  }
  const solutions = solve({ terms: reduced, target })
  for (let index = 0; index < coefficients.count; index++)
    solveUpper(factor, rows, rowOf(solutions.coefficients, index))
  addProducts(coefficients, solutions.coefficients, terms)
  return { ...solutions, coefficients }
}
