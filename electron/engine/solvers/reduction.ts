import { addRowDots, addRows, addScaled, dot } from '../compute/kernels'
import { clear, copyOf, floats, matrix, rowOf, type Matrix, type Vector } from '../compute/workspace'
import type { Products } from '../matrix/products'

/** What is left of a direction, if it is shorter than this, is rounding. */
const EXHAUSTED = 1e-12

/** Lanczos' iteration from c: an orthonormal basis in which G is tridiagonal. */
export class Reduction {
  readonly basis: Matrix
  readonly diagonal: number[] = []
  /** `beside[k]` joins steps k − 1 and k; `beside[0]` is |c|. */
  readonly beside: number[]
  private readonly next: Vector
  private readonly weights: Vector
  private readonly pivots: Vector

  constructor(
    private readonly products: Products,
    mostSteps: number,
  ) {
    this.basis = matrix(mostSteps, products.size)
    this.next = copyOf(products.correlations)
    this.weights = floats(mostSteps)
    this.pivots = floats(mostSteps)
    this.beside = [Math.sqrt(dot(this.next, this.next))]
  }

  extend(): void {
    const { basis, diagonal, beside, next } = this
    const step = diagonal.length
    const vector = clear(rowOf(basis, step))
    addScaled(vector, next, 1 / Math.sqrt(dot(next, next)))
    this.products.multiply(vector, next)
    diagonal.push(dot(vector, next))
    addScaled(next, vector, -diagonal[step])
    if (step) addScaled(next, rowOf(basis, step - 1), -beside[step])
    // Rounding lets earlier directions creep back in.
    this.orthogonalise()
    beside.push(Math.sqrt(dot(next, next)))
  }

  /** Once all that c leads to is in the basis, goes on from an arbitrary direction outside it. */
  restartIfExhausted(): void {
    const step = this.diagonal.length
    if (this.beside[step] > EXHAUSTED) return
    this.beside[step] = 0
    for (let j = 0; j < this.next.length; j++) this.next[j] = Math.sin((j + 1) * (j + step + 1))
    this.orthogonalise()
    this.orthogonalise()
  }

  /** Adds to `out` the solution of (G + ridge·I)·b = c within the first `steps` directions. */
  addSolution(out: Vector, ridge: number, steps = Infinity): void {
    const { diagonal, beside, weights: x, pivots } = this
    const last = Math.min(steps, diagonal.length) - 1
    for (let k = 0; k <= last; k++) {
      const ratio = k ? beside[k] / pivots[k - 1] : 0
      pivots[k] = diagonal[k] + ridge - ratio * beside[k]
      x[k] = k ? -ratio * x[k - 1] : beside[0]
    }
    for (let k = last; k >= 0; k--) x[k] = (x[k] - (k < last ? beside[k + 1] * x[k + 1] : 0)) / pivots[k]
    addRows(out, this.basis, x, 1, last + 1)
  }

  private orthogonalise(): void {
    const steps = this.diagonal.length
    addRowDots(clear(this.weights, steps), this.basis, this.next, 1, steps)
    addRows(this.next, this.basis, this.weights, -1, steps)
  }
}
