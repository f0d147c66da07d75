import { addRowDots, addRows, copy, dot } from '../compute/kernels'
import { assembly, clear, floats, type Matrix } from '../compute/workspace'

/**
 * What a linear model needs of n standardised training rows Z and their standardised target y: G = ZᵀZ/n and
 * c = Zᵀy/n. Terms are counted by their position in the scaling. All vectors come from the workspace.
 */
export interface Products {
  size: number
  correlations: Float64Array
  /** Every entry of `gradient` is exact, whatever the limit. */
  isExact: boolean
  /** out = G · x */
  multiply(x: Float64Array, out: Float64Array): void
  /** out[i] = G[term, picks[i]] */
  entries(term: number, picks: Int32Array, count: number, out: Float64Array): void
  /** out = c − G·b, for the b that has `weights` at `picks`. Elsewhere, an entry within ±`limit` need not be exact. */
  gradient(picks: Int32Array, weights: Float64Array, count: number, limit: number, out: Float64Array): void
}

/** `gram` is G, whole. Later changes to it, or to `correlations`, take effect. */
export function gramProducts(gram: Matrix, correlations: Float64Array): Products {
  const { data, stride } = gram
  return {
    size: gram.count,
    correlations,
    isExact: true,
    multiply: (x, out) => addRowDots(clear(out), gram, x, 1),
    entries(term, picks, count, out) {
      // A centre of 0 and a factor of 1 leave a plain gather.
      assembly.gatherCentred(out.byteOffset, data.byteOffset + 8 * term * stride, picks.byteOffset, count, 0, 1)
    },
    gradient(picks, weights, count, _limit, out) {
      addRows(copy(out, correlations), gram, weights, -1, count, picks)
    },
  }
}

/** 1 − R² on the training rows themselves. */
export function unexplainedShare(products: Products, coefficients: Float64Array): number {
  const product = floats(products.size)
  products.multiply(coefficients, product)
  return Math.max(0, 1 - 2 * dot(products.correlations, coefficients) + dot(product, coefficients))
}
