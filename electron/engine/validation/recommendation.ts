import { pool } from '../compute/pooling'

export interface Contender {
  /** Mean squared error, or log loss, in each fold. */
  foldErrors: number[]
  featureCount: number
}

/** Errors that differ by less than this share of the baseline's differ by rounding alone. */
const ROUNDING = 1e-12
/** Luck wins this many folds in a row once in 256 times. */
const FOLDS_FOR_A_SWEEP = 8

/** How much more one model errs than another, with the standard error of the fold-by-fold differences. */
export function excessOf(worse: number[], better: number[], sizes: number[]): ReturnType<typeof pool> {
  return pool(
    worse.map((error, fold) => error - better[fold]),
    sizes,
  )
}

/** By two standard errors, or else in every fold: a few huge targets make that error large even for a perfect model. */
export function beatsBaseline(foldErrors: number[], baseline: number[], sizes: number[]): boolean {
  const { mean, se } = excessOf(baseline, foldErrors, sizes)
  const rounding = ROUNDING * pool(baseline, sizes).mean
  const sweeps = sizes.length >= FOLDS_FOR_A_SWEEP && foldErrors.every((error, k) => error < baseline[k] - rounding)
  return sweeps || mean > 2 * se + rounding
}

/**
 * Which models are within one standard error of the best, and the one among them with the fewest features; none if no
 * model beats the baseline.
 */
export function recommend(
  contenders: Contender[],
  baseline: number[],
  sizes: number[],
): { ties: boolean[]; recommended: number | null } {
  const rounding = ROUNDING * pool(baseline, sizes).mean
  const ranked = contenders
    .map((contender, index) => ({ ...contender, index, mse: pool(contender.foldErrors, sizes).mean }))
    .sort((a, b) => a.mse - b.mse)
  const ties = contenders.map(({ foldErrors }) => {
    const { mean, se } = excessOf(foldErrors, ranked[0].foldErrors, sizes)
    return mean <= se + rounding
  })
  const hasSignal = contenders.some(({ foldErrors }) => beatsBaseline(foldErrors, baseline, sizes))
  const [simplest] = ranked.filter(({ index }) => ties[index]).sort((a, b) => a.featureCount - b.featureCount)
  return { ties, recommended: hasSignal ? simplest.index : null }
}
