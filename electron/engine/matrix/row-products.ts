import { sum } from '../compute/arrays'
import { addRowDots, addRows, addScaled, dot, pickBeyond } from '../compute/kernels'
import { clear, floats, integers, rowOf, type Matrix, type Vector } from '../compute/workspace'
import { KnownGradients } from './known-gradients'
import type { Products } from './products'

/** When more than this share of the gradient is in doubt, working all of it out again is quicker. */
const REFRESH_SHARE = 0.15

/** v ← w∘(v − its weighted mean): what weights on the rows, and a free intercept, do to a product. */
export function applyWeights(v: Vector, weights: Vector): void {
  const mean = dot(weights, v) / sum(weights)
  for (let i = 0; i < v.length; i++) v[i] = weights[i] * (v[i] - mean)
}

/**
 * A training set that is kept as rows, so that no terms × terms matrix is ever formed. With `rowWeights`, G is ZᵀWZ/n
 * about the weighted means. Later changes to them, or to `target`, take effect everywhere but in `correlations`.
 */
export function rowProducts(terms: Matrix, target: Vector, rowWeights?: Vector): Products {
  const size = terms.rows
  const perRow = 1 / terms.columns
  const [correlations, residual, known] = [floats(size), floats(terms.columns), new KnownGradients(terms)]
  known.guess(target, correlations)
  known.complete(target, correlations)
  const [picked, values] = [integers(2 * size), floats(2 * size)]
  const weigh = (v: Vector): void => rowWeights && applyWeights(v, rowWeights)

  return {
    size,
    correlations,
    isExact: false,
    multiply(x, out) {
      addRows(clear(residual), terms, x, 1)
      weigh(residual)
      addRowDots(clear(out), terms, residual, perRow)
    },
    entries(term, picks, count, out) {
      residual.set(rowOf(terms, term))
      weigh(residual)
      addRowDots(clear(out, count), terms, residual, perRow, count, picks)
    },

    // Only the entries whose guess could hide that they pass the limit are worked out.
    gradient(picks, weights, count, limit, out) {
      addRows(clear(residual), terms, weights, -1, count, picks)
      weigh(residual)
      addScaled(residual, target, 1)
      const safe = limit - known.guess(residual, out)
      let doubtful = pickBeyond(picked, out, safe)
      if (doubtful > REFRESH_SHARE * size) return known.complete(residual, out)
      for (let i = 0; i < count; i++) if (Math.abs(out[picks[i]]) <= safe) picked[doubtful++] = picks[i]
      addRowDots(clear(values, doubtful), terms, residual, perRow, doubtful, picked)
      for (let i = 0; i < doubtful; i++) out[picked[i]] = values[i]
    },
  }
}
