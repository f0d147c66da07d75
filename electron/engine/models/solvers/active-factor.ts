import type { Products } from '../../design/products'
import { dot, factorise, removeFromFactor, solveLower, solveUpper } from '../../linalg/kernels'
import { integers, matrix, rowOf, type Matrix } from '../../linalg/workspace'

const FIRST_CAPACITY = 128

/** The Cholesky factor of G + shift·I on a changing set of terms. It is updated as they come and go, not redone. */
export class ActiveFactor {
  size = 0
  readonly terms: Int32Array
  private factor: Matrix

  constructor(
    private readonly products: Products,
    public shift: number,
  ) {
    const capacity = Math.min(products.size, FIRST_CAPACITY)
    this.terms = integers(products.size)
    this.factor = matrix(capacity, capacity)
  }

  add(term: number): void {
    if (this.size === this.factor.count) this.grow()
    const last = this.size++
    this.terms[last] = term
    const row = this.loadRow(last)
    solveLower(this.factor, last, row)
    row[last] = Math.sqrt(Math.max(row[last] - dot(row, row, last), this.shift))
  }

  remove(position: number): void {
    removeFromFactor(this.factor, this.size, position)
    this.terms.copyWithin(position, position + 1, this.size--)
  }

  reshift(shift: number): void {
    this.shift = shift
    for (let i = 0; i < this.size; i++) this.loadRow(i)
    factorise(this.factor, this.size, shift, Math.sqrt(shift))
  }

  /** x ← (G + shift·I)⁻¹ x */
  solve(x: Float64Array): void {
    solveLower(this.factor, this.size, x)
    solveUpper(this.factor, this.size, x)
  }

  private loadRow(position: number): Float64Array {
    const row = rowOf(this.factor, position)
    this.products.entries(this.terms[position], this.terms, position + 1, row)
    row[position] += this.shift
    return row
  }

  private grow(): void {
    const capacity = Math.min(this.products.size, 2 * this.size)
    const larger = matrix(capacity, capacity)
    for (let i = 0; i < this.size; i++) rowOf(larger, i).set(rowOf(this.factor, i).subarray(0, i + 1))
    this.factor = larger
  }
}
