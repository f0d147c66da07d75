import { addRowDots, addRows, addScaled, dot } from '../linalg/kernels'
import { clear, floats, integers, part, rowOf, zeros, type Matrix } from '../linalg/workspace'
import type { Products } from './products'

/** When more than this share of the gradient is in doubt, working all of it out again is quicker. */
const REFRESH_SHARE = 0.2

/**
 * A wide training set, kept as rows so that no terms × terms matrix is ever formed. Each panel has the target after
 * its terms.
 */
export function rowProducts(panel: Matrix, tested: Matrix[]): Products {
  const size = panel.count - 1
  const terms = part(panel, 0, size)
  const target = rowOf(panel, size)
  const perRow = 1 / panel.length
  const correlations = zeros(size)
  addRowDots(correlations, terms, target, perRow)

  const residual = floats(panel.length)
  const known = { residual: floats(panel.length), gradient: floats(size) }
  known.residual.set(target)
  known.gradient.set(correlations)
  const [picked, values] = [integers(2 * size), floats(2 * size)]
  const errors = tested.map(({ length }) => floats(length))

  return {
    size,
    correlations,
    multiply(x, out) {
      addRows(clear(residual), terms, x, 1)
      addRowDots(clear(out), terms, residual, perRow)
    },
    entries: (term, picks, count, out) =>
      addRowDots(clear(out, count), terms, rowOf(terms, term), perRow, count, picks),

    // The residual is a multiple of a known one plus a remainder, which by Cauchy-Schwarz moves no entry of the
    // gradient by more than its own size. Only entries that could so pass the limit are worked out.
    gradient(picks, weights, count, limit, out) {
      residual.set(target)
      addRows(residual, terms, weights, -1, count, picks)
      const overlap = dot(residual, known.residual)
      const multiple = overlap / (dot(known.residual, known.residual) || 1)
      const squares = dot(residual, residual)
      const safe = limit - Math.sqrt((Math.abs(squares - multiple * overlap) + 1e-12 * squares) * perRow)
      addScaled(clear(out), known.gradient, multiple)
      let doubtful = 0
      for (let j = 0; j < size; j++) if (Math.abs(out[j]) >= safe) picked[doubtful++] = j
      if (doubtful > REFRESH_SHARE * size) {
        addRowDots(clear(out), terms, residual, perRow)
        known.gradient.set(out)
        known.residual.set(residual)
        return
      }
      for (let i = 0; i < count; i++) if (Math.abs(out[picks[i]]) < safe) picked[doubtful++] = picks[i]
      addRowDots(clear(values, doubtful), terms, residual, perRow, doubtful, picked)
      for (let i = 0; i < doubtful; i++) out[picked[i]] = values[i]
    },

    squaredErrors(coefficients) {
      const sums = tested.map(() => new Float64Array(coefficients.count))
      for (let candidate = 0; candidate < coefficients.count; candidate++) {
        const b = rowOf(coefficients, candidate)
        let count = 0
        for (let j = 0; j < size; j++) {
          if (b[j] === 0) continue
          picked[count] = j
          values[count++] = b[j]
        }
        tested.forEach((test, index) => {
          errors[index].set(rowOf(test, size))
          addRows(errors[index], test, values, -1, count, picked)
          sums[index][candidate] = dot(errors[index], errors[index])
        })
      }
      return sums
    },
  }
}
