import { addRowDots, addRows, copy, dot } from '../compute/kernels'
import { addressOf, assembly, clear, floats, type Indices, type Matrix, type Vector } from '../compute/workspace'

/**
 * What a linear model needs of n standardised training rows Z and their standardised target y: G = ZᵀZ/n and
 * c = Zᵀy/n. Terms are counted by their position in the scaling.
 */
export interface Products {
  size: number
  correlations: Vector
  /** Every entry of `gradient` is exact, whatever the limit. */
  isExact: boolean
  /** out = G · x */
  multiply(x: Vector, out: Vector): void
  /** out[i] = G[term, picks[i]] */
  entries(term: number, picks: Indices, count: number, out: Vector): void
  /** out = c − G·b, for the b that has `weights` at `picks`. Elsewhere, an entry within ±`limit` need not be exact. */
  gradient(picks: Indices, weights: Vector, count: number, limit: number, out: Vector): void
}

/** `gram` is G, whole. Later changes to it, or to `correlations`, take effect. */
export function gramProducts(gram: Matrix, correlations: Vector): Products {
  const { data, stride } = gram
  return {
    size: gram.rows,
    correlations,
    isExact: true,
    multiply: (x, out) => addRowDots(clear(out), gram, x, 1),
    entries(term, picks, count, out) {
      // A centre of 0 and a factor of 1 leave a plain gather.
      assembly.gatherCentred(addressOf(out), addressOf(data, term * stride), addressOf(picks), count, 0, 1)
    },
    gradient(picks, weights, count, _limit, out) {
      addRows(copy(out, correlations), gram, weights, -1, count, picks)
    },
  }
}

/** 1 − R² on the training rows themselves. */
export function unexplainedShare(products: Products, coefficients: Vector): number {
  const product = floats(products.size)
  products.multiply(coefficients, product)
  return Math.max(0, 1 - 2 * dot(products.correlations, coefficients) + dot(product, coefficients))
}
