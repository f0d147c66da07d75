// Minimises ½bᵀGb − cᵀb + λ·[α·|b|₁ + (1 − α)/2·|b|²] along a falling path of λ, by the solver that suits the products.
import { largestSize } from '../compute/arrays'
import { matrix, rowOf, scoped, zeros } from '../compute/workspace'
import type { Products } from '../matrix/products'
import { SparseGram } from '../matrix/sparse-gram'
import { ActiveSetSolver } from './active-set'
import { BlockDescentSolver } from './block-descent'
import { SMALLEST_RIDGE, solveByLanczos } from './lanczos'
import type { PenalisedSolver, Solutions } from './solutions'

/** A penalty that falls by more than this is approached in steps. */
const LONGEST_STRIDE = 0.6

export function solverFor(products: Products): PenalisedSolver {
  return products instanceof SparseGram ? new BlockDescentSolver(products) : new ActiveSetSolver(products)
}

/** l1 and l2. */
export function splitPenalty(penalty: number, alpha: number): [number, number] {
  return [penalty * alpha, Math.max(penalty * (1 - alpha), SMALLEST_RIDGE)]
}

/** Visits each penalty in turn from `top`, and stepping stones, which have no index, where the fall is long. */
export function approach(
  top: number,
  penalties: number[],
  visit: (penalty: number, index: number | null) => boolean,
): boolean {
  let reached = top
  const settled = penalties.map((penalty, index) => {
    while (reached * LONGEST_STRIDE > Math.max(penalty, SMALLEST_RIDGE)) visit((reached *= LONGEST_STRIDE), null)
    reached = Math.min(reached, penalty)
    return visit(penalty, index)
  })
  return settled.every(Boolean)
}

export function solvePenalised(
  products: Products,
  rows: number,
  penalties: number[],
  alpha: number,
  exact: boolean,
): Solutions {
  if (alpha === 0 && !(products instanceof SparseGram))
    return solveByLanczos(products, rows, penalties, exact ? 1e-18 : 1e-12)
  const coefficients = matrix(penalties.length, products.size, zeros)
  return scoped(() => {
    const solver = solverFor(products)
    const converged = approach(alpha && largestSize(products.correlations) / alpha, penalties, (penalty, index) => {
      const settled = solver.solve(
        ...splitPenalty(penalty, alpha),
        index === null ? 'passing' : exact ? 'exact' : 'tuning',
      )
      if (index !== null) solver.writeTo(rowOf(coefficients, index))
      return settled
    })
    return { coefficients, converged }
  })
}
