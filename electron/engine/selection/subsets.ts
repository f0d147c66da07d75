// Least squares on some of a training set's terms, from its products alone.
import { range } from '../compute/arrays'
import { factorise, solveLower, solveUpper } from '../compute/kernels'
import { copyOf, scoped } from '../compute/workspace'
import type { Design } from '../matrix/design'
import type { Products } from '../matrix/products'
import type { Scaling } from '../matrix/scaling'
import { gramAmong } from '../solvers/factor'

/** A term with less than this share of its variance left repeats those before it, and is passed over. */
const NOTHING_LEFT = 1e-9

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
