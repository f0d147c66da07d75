import { addRowDots, addRows, addScaled, copy, dot } from '../compute/kernels'
import { clear, floats, matrix, rowOf, type Matrix, type Vector } from '../compute/workspace'

const MOST_DIRECTIONS = 16

/**
 * Orthonormal directions among the rows, each with its gradient Zᵀq/n. The residuals along a path lie close to a few of
 * them, so most gradients can be guessed without a pass over Z.
 */
export class KnownGradients {
  private count = 0
  private readonly directions: Matrix
  private readonly gradients: Matrix
  private readonly shares: Vector
  private readonly remainder: Vector

  constructor(private readonly terms: Matrix) {
    // Beside Z they must stay small, in memory and in work.
    const most = Math.ceil(Math.min(MOST_DIRECTIONS, terms.columns / 8, (terms.rows + 1) / 32))
    this.directions = matrix(most, terms.columns)
    this.gradients = matrix(most, terms.rows)
    this.shares = floats(most)
    this.remainder = floats(terms.columns)
  }

  /** Guesses a residual's gradient. By Cauchy-Schwarz, no entry is further off than the number that it gives. */
  guess(residual: Vector, out: Vector): number {
    const { remainder } = this
    copy(remainder, residual)
    this.takeKnownPart(clear(out))
    return Math.sqrt((dot(remainder, remainder) + 1e-12 * dot(residual, residual)) / residual.length)
  }

  /** Makes the last guess, which is in `out`, exact. */
  complete(residual: Vector, out: Vector): void {
    const { terms, remainder } = this
    if (this.count === this.directions.rows) {
      this.count = 0
      this.guess(residual, out)
    }
    // One pass leaves the rounding of all that it took away.
    this.takeKnownPart(out)
    const length = Math.sqrt(dot(remainder, remainder))
    if (!length) return
    const [direction, gradient] = [rowOf(this.directions, this.count), rowOf(this.gradients, this.count++)]
    addScaled(clear(direction), remainder, 1 / length)
    addRowDots(clear(gradient), terms, direction, 1 / terms.columns)
    addScaled(out, gradient, length)
  }

  private takeKnownPart(out: Vector): void {
    const { count, directions, shares, remainder } = this
    addRowDots(clear(shares), directions, remainder, 1, count)
    addRows(remainder, directions, shares, -1, count)
    addRows(out, this.gradients, shares, 1, count)
  }
}
