// Looks for sharp thresholds, which waves on a few knots can only blur.
import type { Input } from './inputs'
import type { Cut } from './parts'
import type { System } from './system'

/** The shares of the rows on each side of a cut that are compared. */
const WINDOWS = [0.03, 0.12]
const FEWEST_ROWS = 8

export interface Jump {
  cut: Cut
  /** Half the squared z of the jump. */
  gain: number
}

/** Where the residuals, times `factors` if any, differ most between the rows just below and those just above. */
export function sharpestJump(system: System, { order, distinct, counts }: Input, factors?: Float64Array): Jump | null {
  const { residuals, curvatures, dispersion } = system
  const rows = order.length
  if (distinct.length < 3 || rows < 4 * FEWEST_ROWS) return null
  const [slopes, masses] = [new Float64Array(rows + 1), new Float64Array(rows + 1)]
  for (let i = 0; i < rows; i++) {
    const factor = factors ? factors[order[i]] : 1
    slopes[i + 1] = slopes[i] + factor * residuals[order[i]]
    masses[i + 1] = masses[i] + factor * factor * curvatures[order[i]]
  }
  let [best, place] = [0, 0]
  for (const share of WINDOWS) {
    const window = Math.max(FEWEST_ROWS, Math.round(share * rows))
    for (let value = 1, at = counts[0]; value < distinct.length; at += counts[value++]) {
      if (at < FEWEST_ROWS || at > rows - FEWEST_ROWS) continue
      const from = Math.max(0, at - Math.max(window, counts[value - 1]))
      const to = Math.min(rows, at + Math.max(window, counts[value]))
      const [below, above] = [masses[at] - masses[from], masses[to] - masses[at]]
      const contrast = (slopes[to] - slopes[at]) * below - (slopes[at] - slopes[from]) * above
      const score = (contrast * contrast) / (below * above * (below + above))
      if (score > best && score < Infinity) [best, place] = [score, value]
    }
  }
  return place ? { cut: [distinct[place - 1], distinct[place]], gain: best / dispersion / 2 } : null
}
