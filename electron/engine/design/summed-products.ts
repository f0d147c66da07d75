import { addProducts, addScaled, dot } from '../linalg/kernels'
import { floats, matrix, part, rowOf, scoped, zeros, type Matrix } from '../linalg/workspace'
import { triangleSize, type CrossProducts } from './cross-products'
import { gramProducts, type Products } from './products'
import type { Scaling } from './scaling'

const BAND = 48

interface Standardised {
  /** Lower triangle of ZᵀZ. */
  terms: Matrix
  withTarget: Float64Array
  target: number
}

function entry(triangle: Float64Array, a: number, b: number): number {
  return a < b ? triangle[triangleSize(b) + a] : triangle[triangleSize(a) + b]
}

function addUp(triangles: Float64Array[]): Float64Array {
  if (triangles.length === 1) return triangles[0]
  const [total, next] = [zeros(triangles[0].length), floats(triangles[0].length)]
  for (const triangle of triangles) {
    next.set(triangle)
    addScaled(total, next, 1)
  }
  return total
}

/**
 * The products of some blocks' rows under a scaling, times `factor`. A stored term u, with companion o, is centred
 * and filled by u + d·o, where d is its shift less the training mean: so each product gains three corrections.
 */
function standardise(sums: CrossProducts, blocks: readonly number[], scaling: Scaling, factor: number): Standardised {
  const { slots } = sums
  const size = scaling.terms.length
  const own = scaling.terms.map((term) => slots.ofTerm[term])
  const presence = scaling.terms.map((term) => slots.presence[term])
  const moves = scaling.means.map((mean, j) => slots.shifts[scaling.terms[j]] - mean)
  const scales = scaling.sds.map((sd) => 1 / sd)
  const centredWith = (triangle: Float64Array, j: number, slot: number): number =>
    entry(triangle, own[j], slot) + moves[j] * entry(triangle, presence[j], slot)

  const terms = matrix(size, size, zeros)
  scoped(() => {
    const total = addUp(blocks.map((block) => sums.blocks[block]))
    const companions = [...new Set(presence)]
    const withCompanion = new Float64Array(slots.ones + 1)
    const companionRow = new Float64Array(size)
    for (let a = 0; a < size; a++) {
      for (const slot of companions) withCompanion[slot] = centredWith(total, a, slot)
      if (presence[a] !== presence[a - 1])
        for (let b = 0; b < size; b++) companionRow[b] = entry(total, presence[a], own[b])
      const [row, slot, move, scale] = [rowOf(terms, a), own[a], moves[a], scales[a] * factor]
      for (let b = 0; b <= a; b++) {
        const product = entry(total, slot, own[b]) + move * companionRow[b] + moves[b] * withCompanion[presence[b]]
        row[b] = product * scale * scales[b]
      }
    }
  })

  const withTarget = zeros(size)
  let target = 0
  for (const block of blocks) {
    const triangle = sums.blocks[block]
    const move = slots.targetShifts[block] - scaling.targetMean
    for (let j = 0; j < size; j++) {
      const product = centredWith(triangle, j, slots.target) + move * centredWith(triangle, j, slots.ones)
      withTarget[j] += (product * scales[j] * factor) / scaling.targetSd
    }
    target +=
      entry(triangle, slots.target, slots.target) +
      move * (2 * entry(triangle, slots.target, slots.ones) + move * entry(triangle, slots.ones, slots.ones))
  }
  return { terms, withTarget, target: (target * factor) / scaling.targetSd ** 2 }
}

/** yᵀy − 2bᵀZᵀy + bᵀZᵀZb for each row b, given ZᵀZ as a lower triangle with its diagonal halved. */
function squaredErrors({ terms, withTarget, target }: Standardised, coefficients: Matrix): Float64Array {
  return scoped(() => {
    const { count } = coefficients
    const halves = matrix(count, terms.count, zeros)
    for (let from = 0; from < terms.count; from += BAND) {
      const to = Math.min(from + BAND, terms.count)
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
  const size = scaling.terms.length
  const { terms: gram, withTarget: correlations } = standardise(sums, blocks, scaling, 1 / scaling.rows)
  const { data, stride } = gram
  for (let a = 0; a < size; a++) for (let b = 0; b < a; b++) data[b * stride + a] = data[a * stride + b]
  const tests = tested.map((block) => {
    const test = standardise(sums, [block], scaling, 1)
    for (let j = 0; j < size; j++) test.terms.data[j * stride + j] /= 2
    return test
  })
  return {
    products: gramProducts(gram, correlations),
    squaredErrors: (coefficients) => tests.map((test) => squaredErrors(test, coefficients)),
  }
}
