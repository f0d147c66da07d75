// Least squares on some of a training set's terms, from its products alone.
import { range, sum } from '../compute/arrays'
import { factorise, solveLower, solveUpper } from '../compute/kernels'
import { copyOf, rowOf, scoped, type Matrix, type Vector } from '../compute/workspace'
import type { Design } from '../matrix/design'
import type { Products } from '../matrix/products'
import type { Scaling } from '../matrix/scaling'
import { SparseGram } from '../matrix/sparse-gram'
import { BlockDescentSolver } from '../solvers/block-descent'
import { gramAmong } from '../solvers/factor'
import { SMALLEST_RIDGE } from '../solvers/lanczos'

/** A term with less than this share of its variance left repeats those before it, and is passed over. */
const NOTHING_LEFT = 1e-9
/** Too small to move a score, and enough for categories that overlap to settle. */
const STEADYING_RIDGE = 1e-4

/** The positions in a scaling of each feature's terms. A feature that does not vary there has no entry. */
export function positionsByFeature(design: Design, { terms }: Scaling): Map<number, number[]> {
  return Map.groupBy(range(0, terms.length), (position) => design.featureOfTerm[terms[position]])
}

/** One factorisation serves the fits on the first 1, 2, 3… of `positions`. */
export function nestedFits(
  products: Products,
  positions: readonly number[],
): { unexplained(count: number): number; writeTo(coefficients: Float64Array, count: number): void } {
  const factor = gramAmong(products, positions)
  factorise(factor, positions.length, NOTHING_LEFT, Infinity)
  const gains = copyOf(positions.map((position) => products.correlations[position]))
  solveLower(factor, positions.length, gains)
  return {
    unexplained: (count) => gains.subarray(0, count).reduce((left, gain) => left - gain ** 2, 1),
    writeTo: (coefficients, count) =>
      scoped(() => {
        const own = copyOf(gains.subarray(0, count))
        solveUpper(factor, count, own)
        own.forEach((value, i) => (coefficients[positions[i]] = value))
      }),
  }
}

/** Fills each row of `coefficients` with least squares on the first so many of some features, given by their positions. */
export function fitLeading(products: Products, features: number[][], counts: number[], coefficients: Matrix): void {
  const positions = features.flat()
  const sizes = counts.map((count) => sum(features.slice(0, count).map(({ length }) => length)))
  if (!(products instanceof SparseGram)) {
    const fits = nestedFits(products, positions)
    return sizes.forEach((size, i) => fits.writeTo(rowOf(coefficients, i), size))
  }
  sizes.forEach((size, i) => {
    const kept = new Set(positions.slice(0, size))
    fitWithout(
      products,
      range(0, products.size).filter((j) => !kept.has(j)),
      0,
      rowOf(coefficients, i),
    )
  })
}

/** The Lasso without some terms, where there are too many levels to factorise. */
export function fitWithout(gram: SparseGram, excluded: readonly number[], l1: number, out: Vector): void {
  scoped(() => {
    const solver = new BlockDescentSolver(gram, excluded)
    solver.solve(l1, l1 ? SMALLEST_RIDGE : STEADYING_RIDGE, 'tuning')
    solver.writeTo(out)
  })
}
