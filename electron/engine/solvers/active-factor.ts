import { factorise, removeFromFactor, solveLower, solveUpper } from '../compute/kernels'
import { integers, matrix, rowOf, type Indices, type Matrix, type Vector } from '../compute/workspace'
import type { Products } from '../matrix/products'

const FIRST_CAPACITY = 128

/** The Cholesky factor of G + shift·I on a changing set of terms. It is updated as they come and go, not redone. */
export class ActiveFactor {
  size = 0
  readonly terms: Indices
  factor: Matrix

  constructor(
    private readonly products: Products,
    public shift: number,
  ) {
    const capacity = Math.min(products.size, FIRST_CAPACITY)
    this.terms = integers(products.size)
    this.factor = matrix(capacity, capacity)
  }

  /** Takes in the next `count` entries of `terms`. */
  extend(count: number): void {
    const done = this.size
    if (done + count > this.factor.rows) this.grow(done + count)
    this.size += count
    this.factoriseFrom(done)
  }

  /** Adds a term, unless the others leave less than `smallestShare` of its variance unexplained. */
  addIndependent(term: number, smallestShare: number): boolean {
    this.terms[this.size] = term
    this.extend(1)
    const last = this.size - 1
    const isIndependent = rowOf(this.factor, last)[last] ** 2 > smallestShare
    if (!isIndependent) this.size--
    return isIndependent
  }

  /** out = G·b, for the b that has `weights` on these terms. */
  multiply(weights: Vector, out: Vector): void {
    const { correlations } = this.products
    this.products.gradient(this.terms, weights, this.size, 0, out)
    for (let j = 0; j < out.length; j++) out[j] = correlations[j] - out[j]
  }

  remove(position: number): void {
    removeFromFactor(this.factor, this.size, position)
    this.terms.copyWithin(position, position + 1, this.size--)
  }

  reshift(shift: number): void {
    this.shift = shift
    this.factoriseFrom(0)
  }

  /** x ← (G + shift·I)⁻¹ x */
  solve(x: Vector): void {
    solveLower(this.factor, this.size, x)
    solveUpper(this.factor, this.size, x)
  }

  private factoriseFrom(done: number): void {
    for (let i = done; i < this.size; i++) {
      const row = rowOf(this.factor, i)
      this.products.entries(this.terms[i], this.terms, i + 1, row)
      row[i] += this.shift
    }
    factorise(this.factor, this.size, this.shift, Math.sqrt(this.shift), done)
  }

  private grow(needed: number): void {
    const capacity = Math.min(this.products.size, 2 * needed)
    const larger = matrix(capacity, capacity)
    for (let i = 0; i < this.size; i++) rowOf(larger, i).set(rowOf(this.factor, i).subarray(0, i + 1))
    this.factor = larger
  }
}
