import { pool } from './pooling'

export interface Contender {
  /** Mean squared error, or log loss, in each fold. */
  foldErrors: number[]
  featureCount: number
}

/** Errors that differ by less than this share of the baseline's differ by rounding alone. */
const ROUNDING = 1e-12

/**
 * Which models are within one standard error of the best, and the one among them with the fewest features; none if no
 * model beats the baseline by two. Standard errors are of the fold-by-fold differences.
 */
export function recommend(
  contenders: Contender[],
  baseline: number[],
  sizes: number[],
): { ties: boolean[]; recommended: number | null } {
  const excess = (worse: number[], better: number[]): ReturnType<typeof pool> =>
    pool(
      worse.map((error, fold) => error - better[fold]),
      sizes,
    )
  const rounding = ROUNDING * pool(baseline, sizes).mean
  const ranked = contenders
    .map((contender, index) => ({ ...contender, index, mse: pool(contender.foldErrors, sizes).mean }))
    .sort((a, b) => a.mse - b.mse)
  const ties = contenders.map(({ foldErrors }) => {
    const { mean, se } = excess(foldErrors, ranked[0].foldErrors)
    return mean <= se + rounding
  })
  const hasSignal = contenders.some(({ foldErrors }) => {
    const { mean, se } = excess(baseline, foldErrors)
    return mean > 2 * se + rounding
  })
  const [simplest] = ranked.filter(({ index }) => ties[index]).sort((a, b) => a.featureCount - b.featureCount)
  return { ties, recommended: hasSignal ? simplest.index : null }
}
