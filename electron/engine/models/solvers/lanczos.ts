// Minimises ½bᵀGb − cᵀb + (λ/2)·|b|² for many λ at once. Lanczos' iteration from c reduces G to a tridiagonal matrix,
// and the same basis serves every λ. It needs only products with G, so a wide table never forms it.
import type { Products } from '../../design/products'
import { addRowDots, addRows, addScaled, dot } from '../../linalg/kernels'
import { clear, floats, matrix, rowOf, scoped, zeros, type Matrix } from '../../linalg/workspace'
import type { Solutions } from '../model'

/** Keeps every system positive definite, whatever the rounding in G. It is also the active-set solver's floor. */
export const SMALLEST_RIDGE = 1e-11

interface Reduction {
  basis: Matrix
  diagonal: number[]
  /** `beside[k]` joins steps k − 1 and k; `beside[0]` is |c|. */
  beside: number[]
  converged: boolean
}

/** Goes on until the hardest system, (G + ridge·I)·b = c, has a residual within `tolerance`. */
function reduce(products: Products, mostSteps: number, ridge: number, tolerance: number): Reduction {
  const basis = matrix(mostSteps, products.size)
  const [next, overlaps] = [floats(products.size), floats(mostSteps)]
  next.set(products.correlations)
  const diagonal: number[] = []
  const beside = [Math.sqrt(dot(next, next))]
  let residual = beside[0]
  let pivot = Infinity
  for (let step = 0; step < mostSteps && residual > tolerance; step++) {
    const vector = clear(rowOf(basis, step))
    addScaled(vector, next, 1 / beside[step])
    products.multiply(vector, next)
    diagonal.push(dot(vector, next))
    addScaled(next, vector, -diagonal[step])
    if (step) addScaled(next, rowOf(basis, step - 1), -beside[step])
    // Rounding lets earlier directions creep back in.
    addRowDots(clear(overlaps, step + 1), basis, next, 1, step + 1)
    addRows(next, basis, overlaps, -1, step + 1)
    beside.push(Math.sqrt(dot(next, next)))
    pivot = diagonal[step] + ridge - beside[step] ** 2 / pivot
    residual *= beside[step + 1] / Math.abs(pivot)
  }
  return { basis, diagonal, beside, converged: residual <= tolerance || diagonal.length === products.size }
}

function solveTridiagonal({ diagonal, beside }: Reduction, ridge: number, x: Float64Array, pivots: Float64Array): void {
  const last = diagonal.length - 1
  for (let k = 0; k <= last; k++) {
    const ratio = k ? beside[k] / pivots[k - 1] : 0
    pivots[k] = diagonal[k] + ridge - ratio * beside[k]
    x[k] = k ? -ratio * x[k - 1] : beside[0]
  }
  for (let k = last; k >= 0; k--) x[k] = (x[k] - (k < last ? beside[k + 1] * x[k + 1] : 0)) / pivots[k]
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
    const reduction = reduce(products, Math.min(products.size, rows + 20), smallest, tolerance)
    const [weights, pivots] = [floats(reduction.diagonal.length), floats(reduction.diagonal.length)]
    ridges.forEach((ridge, index) => {
      solveTridiagonal(reduction, ridge, weights, pivots)
      addRows(rowOf(coefficients, index), reduction.basis, weights, 1)
    })
    return { coefficients, converged: reduction.converged }
  })
}
