import { addProducts, dot, mirror } from '../compute/kernels'
import {
  addressOf,
  assembly,
  floats,
  integers,
  layoutOf,
  matrix,
  part,
  rowOf,
  scoped,
  zeros,
  type Matrix,
  type Vector,
} from '../compute/workspace'
import type { CrossProducts } from './cross-products'
import { gramProducts, type Products } from './products'
import type { Scaling } from './scaling'

const BAND = 48

interface Standardised {
  /** Lower triangle of ZᵀZ. */
  terms: Matrix
  withTarget: Vector
  target: number
}

/** Some blocks' sums as one, with the target centred on `targetMean` and no longer on each block's own. */
function addUp({ slots, blocks: triangles }: CrossProducts, blocks: readonly number[], targetMean: number): Vector {
  const [total, next] = [zeros(triangles[0].length), floats(triangles[0].length)]
  for (const block of blocks) {
    next.set(triangles[block])
    const move = slots.targetShifts[block] - targetMean
    assembly.addBlockSums(addressOf(total), addressOf(next), slots.count, slots.target, slots.ones, move)
  }
  return total
}

/**
 * Gives the products of some blocks' rows under a scaling, times `factor`. A stored term u, with companion o, is
 * centred and filled by u + d·o, where d is its shift less the training mean: so each product gains three corrections.
 */
function standardiser(
  sums: CrossProducts,
  scaling: Scaling,
): (blocks: readonly number[], factor: number) => Standardised {
  const { slots } = sums
  const size = scaling.terms.length
  // The target follows the terms, as one more.
  const [own, presence, moves, scales] = [integers(size + 1), integers(size + 1), zeros(size + 1), floats(size + 1)]
  scaling.terms.forEach((term, j) => {
    own[j] = slots.ofTerm[term]
    presence[j] = slots.presence[term]
    moves[j] = slots.shifts[term] - scaling.means[j]
    scales[j] = 1 / scaling.sds[j]
  })
  own[size] = slots.target
  presence[size] = slots.ones
  scales[size] = 1 / scaling.targetSd

  return (blocks, factor) => {
    const all = matrix(size + 1, size + 1, zeros)
    scoped(() => {
      assembly.standardiseSums(
        ...layoutOf(all),
        size + 1,
        factor,
        addressOf(addUp(sums, blocks, scaling.targetMean)),
        addressOf(own),
        addressOf(presence),
        addressOf(moves),
        addressOf(scales),
        addressOf(floats(size + 1)),
      )
    })
    const last = rowOf(all, size)
    return { terms: part(all, 0, size, 0, size), withTarget: last.subarray(0, size), target: last[size] }
  }
}

/** yᵀy − 2bᵀZᵀy + bᵀZᵀZb for each row b, given ZᵀZ as a lower triangle with its diagonal halved. */
function squaredErrors({ terms, withTarget, target }: Standardised, coefficients: Matrix): Float64Array {
  return scoped(() => {
    const { rows: count } = coefficients
    const halves = matrix(count, terms.rows, zeros)
    for (let from = 0; from < terms.rows; from += BAND) {
      const to = Math.min(from + BAND, terms.rows)
      addProducts(
        part(halves, 0, count, from),
        part(coefficients, 0, count, 0, to),
        part(terms, from, to - from, 0, to),
      )
    }
    return Float64Array.from({ length: count }, (_, i) => {
      const b = rowOf(coefficients, i)
      return Math.max(0, target + 2 * (dot(b, rowOf(halves, i)) - dot(b, withTarget)))
    })
  })
}

/** A training set as a sum of its blocks' cross-products: no row is read. */
export function summedProducts(
  sums: CrossProducts,
  scaling: Scaling,
  blocks: readonly number[],
  tested: readonly number[],
): { products: Products; squaredErrors(coefficients: Matrix): Float64Array[] } {
  const standardise = standardiser(sums, scaling)
  const { terms: gram, withTarget: correlations } = standardise(blocks, 1 / scaling.rows)
  mirror(gram)
  const tests = tested.map((block) => {
    const test = standardise([block], 1)
    for (let j = 0; j < gram.rows; j++) test.terms.data[j * gram.stride + j] /= 2
    return test
  })
  return {
    products: gramProducts(gram, correlations),
    squaredErrors: (coefficients) => tests.map((test) => squaredErrors(test, coefficients)),
  }
}
