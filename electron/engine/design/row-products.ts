import { sum } from '../arrays'
import { addRowDots, addRows, addScaled, copy, dot, pickBeyond } from '../linalg/kernels'
import { clear, floats, integers, rowOf, zeros, type Matrix } from '../linalg/workspace'
import type { Products } from './products'

/** When more than this share of the gradient is in doubt, working all of it out again is quicker. */
const REFRESH_SHARE = 0.2

/** v ← w∘(v − its weighted mean): what weights on the rows, and a free intercept, do to a product. */
export function applyWeights(v: Float64Array, weights: Float64Array): void {
  const mean = dot(weights, v) / sum(weights)
  for (let i = 0; i < v.length; i++) v[i] = weights[i] * (v[i] - mean)
}

/**
 * A training set that is kept as rows, so that no terms × terms matrix is ever formed. With `rowWeights`, G is ZᵀWZ/n
 * about the weighted means. Later changes to them, or to `target`, take effect everywhere but in `correlations`.
 */
export function rowProducts(terms: Matrix, target: Float64Array, rowWeights?: Float64Array): Products {
  const size = terms.count
  const perRow = 1 / terms.length
  const correlations = zeros(size)
  addRowDots(correlations, terms, target, perRow)

  const residual = floats(terms.length)
  const known = { residual: floats(terms.length), gradient: floats(size) }
  known.residual.set(target)
  known.gradient.set(correlations)
  const [picked, values] = [integers(2 * size), floats(2 * size)]
  const weigh = (v: Float64Array): void => rowWeights && applyWeights(v, rowWeights)

  return {
    size,
    correlations,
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

    // The residual is a multiple of a known one plus a remainder, which by Cauchy-Schwarz moves no entry of the
    // gradient by more than its own size. Only entries that could so pass the limit are worked out.
    gradient(picks, weights, count, limit, out) {
      addRows(clear(residual), terms, weights, -1, count, picks)
      weigh(residual)
      addScaled(residual, target, 1)
      const overlap = dot(residual, known.residual)
      const multiple = overlap / (dot(known.residual, known.residual) || 1)
      const squares = dot(residual, residual)
      const safe = limit - Math.sqrt((Math.abs(squares - multiple * overlap) + 1e-12 * squares) * perRow)
      addScaled(clear(out), known.gradient, multiple)
      let doubtful = pickBeyond(picked, out, safe)
      if (doubtful > REFRESH_SHARE * size) {
        addRowDots(clear(out), terms, residual, perRow)
        copy(known.gradient, out)
        known.residual.set(residual)
        return
      }
      for (let i = 0; i < count; i++) if (Math.abs(out[picks[i]]) <= safe) picked[doubtful++] = picks[i]
      addRowDots(clear(values, doubtful), terms, residual, perRow, doubtful, picked)
      for (let i = 0; i < doubtful; i++) out[picked[i]] = values[i]
    },
  }
}
