// Minimises ½bᵀGb − cᵀb + (λ/2)·|b|² for many λ at once. Lanczos' iteration from c reduces G to a tridiagonal matrix,
// and the same basis serves every λ. It needs only products with G, so a wide table never forms it.
import { matrix, rowOf, scoped, zeros } from '../compute/workspace'
import type { Products } from '../matrix/products'
import { Reduction } from './reduction'
import type { Solutions } from './solutions'

/** Keeps every system positive definite, whatever the rounding in G. It is also the active-set solver's floor. */
export const SMALLEST_RIDGE = 1e-11

/** Goes on until the hardest system, (G + ridge·I)·b = c, has a residual within `tolerance`. */
export function reduce(
  products: Products,
  mostSteps: number,
  ridge: number,
  tolerance: number,
): { reduction: Reduction; converged: boolean } {
  const reduction = new Reduction(products, mostSteps)
  const { diagonal, beside } = reduction
  let residual = beside[0]
  let pivot = Infinity
  for (let step = 0; step < mostSteps && residual > tolerance; step++) {
    reduction.extend()
    pivot = diagonal[step] + ridge - beside[step] ** 2 / pivot
    residual *= beside[step + 1] / Math.abs(pivot)
  }
  return { reduction, converged: residual <= tolerance || diagonal.length === products.size }
}

/** `gap` is the duality gap to reach, as a share of var(y). */
export function solveByLanczos(products: Products, rows: number, penalties: number[], gap: number): Solutions {
  const coefficients = matrix(penalties.length, products.size, zeros)
  const ridges = penalties.map((penalty) => Math.max(penalty, SMALLEST_RIDGE))
  const smallest = Math.min(...ridges)
  // A residual r bounds the duality gap by |r|²/(2λ).
  const tolerance = Math.sqrt(2 * Math.min(smallest, 1) * gap)
  return scoped(() => {
    // G's rank is below the number of rows; the spare steps are for rounding.
    const { reduction, converged } = reduce(products, Math.min(products.size, rows + 20), smallest, tolerance)
    ridges.forEach((ridge, index) => reduction.addSolution(rowOf(coefficients, index), ridge))
    return { coefficients, converged }
  })
}
