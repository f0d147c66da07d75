// Duan's smearing (1983): exp(η) is a typical value, and times the mean of exp(error) it is a mean.
import { sum } from '../compute/arrays'
import type { Layout, Run } from '../matrix/layout'
import type { Fold } from './folds'

/**
 * Makes means of these out-of-fold logarithms, in place, and gives the final model's factor. A fold's own factor comes
 * from the errors on its training rows, and never from its own.
 */
export function smear(etas: Float64Array, { targets, weights }: Layout, folds: Fold[], runs: Run[][]): number {
  const wild = targets.reduce((a, b) => Math.min(a, b)) - Math.LN10
  const totals = runs.map((own) => {
    let [ratios, weight] = [0, 0]
    for (const [from, to] of own)
      for (let place = from; place < to; place++) {
        // One prediction that a wild cell sends towards 0 must not multiply all the others.
        const ratio = etas[place] < wild ? 1 : Math.min(targets.length, Math.exp(targets[place] - etas[place]))
        ratios += (weights?.[place] ?? 1) * ratio
        weight += weights?.[place] ?? 1
      }
    return { ratios, weight }
  })
  const factorOf = (some: typeof totals): number =>
    sum(some.map(({ ratios }) => ratios)) / sum(some.map(({ weight }) => weight)) || 1
  folds.forEach(({ training }, k) => {
    const known = new Set(training)
    const shift = Math.log(factorOf(totals.filter((_, other) => known.has(folds[other].tested))))
    for (const [from, to] of runs[k]) for (let place = from; place < to; place++) etas[place] += shift
  })
  return factorOf(totals)
}
