import { addProducts, dot, mirror } from '../compute/kernels'
import {
  addressOf,
  assembly,
  floats,
  layoutOf,
  matrix,
  part,
  rowOf,
  scoped,
  zeros,
  type Indices,
  type Matrix,
  type Vector,
} from '../compute/workspace'
import { gramProducts, type Products } from './products'
import type { Slots } from './slots'

/** How some terms, and then the target, are made from the slots of some sums: (own + move · presence) · scale. */
export interface Basis {
  slots: Slots
  own: Indices
  presence: Indices
  scales: Vector
}

/** The rows behind some sums, for the products between levels that sparse sums do not hold. */
export interface LevelRows {
  /** As `fillLevels` writes them. */
  levels: Indices
  weights: Vector
}

/** Products that come from sums. */
export interface Gram extends Products {
  /** Takes up some sums, times `factor`. `moves` must centre the terms and the target on them. */
  load(sums: Vector, moves: Vector, factor: number): void
  /** Scores rows of coefficients on other sums, about the same centres: the summed squared error of each. */
  scorerOn(sums: Vector, moves: Vector, rows: LevelRows | null): (coefficients: Matrix) => Float64Array
}

const BAND = 48

/** Fills the lower triangle of `out` with the products of the terms, and in its last row with the target's. */
export function standardise(
  out: Matrix,
  { own, presence, scales }: Basis,
  sums: Vector,
  moves: Vector,
  factor: number,
): void {
  scoped(() =>
    assembly.standardiseSums(
      ...layoutOf(out),
      own.length,
      factor,
      addressOf(sums),
      addressOf(own),
      addressOf(presence),
      addressOf(moves),
      addressOf(scales),
      addressOf(floats(own.length)),
    ),
  )
}

/** yᵀy − 2bᵀZᵀy + bᵀZᵀZb for each row b, given the lower triangle for [Z y] with the terms' diagonal halved. */
function squaredErrors(products: Matrix, coefficients: Matrix): Float64Array {
  return scoped(() => {
    const { rows: count, columns: size } = coefficients
    const [halves, withTarget] = [matrix(count, size, zeros), rowOf(products, size)]
    for (let from = 0; from < size; from += BAND) {
      const to = Math.min(from + BAND, size)
      addProducts(
        part(halves, 0, count, from),
        part(coefficients, 0, count, 0, to),
        part(products, from, to - from, 0, to),
      )
    }
    return Float64Array.from({ length: count }, (_, i) => {
      const b = rowOf(coefficients, i)
      return Math.max(0, withTarget[size] + 2 * (dot(b, rowOf(halves, i)) - dot(b, withTarget)))
    })
  })
}

/** The whole matrix of terms by terms. */
export function denseGram(basis: Basis): Gram {
  const size = basis.own.length - 1
  const all = matrix(size + 1, size + 1)
  const gram = part(all, 0, size, 0, size)
  return {
    ...gramProducts(gram, rowOf(all, size).subarray(0, size)),
    load(sums, moves, factor) {
      standardise(all, basis, sums, moves, factor)
      mirror(gram)
    },
    scorerOn(sums, moves) {
      const test = matrix(size + 1, size + 1, zeros)
      standardise(test, basis, sums, moves, 1)
      for (let j = 0; j < size; j++) test.data[j * test.stride + j] /= 2
      return (coefficients) => squaredErrors(test, coefficients)
    },
  }
}
