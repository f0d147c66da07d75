import { studentQuantile } from '../compute/distributions'
import { pool } from '../compute/pooling'

export interface Contender {
  /** Mean squared error, or log loss, in each fold. */
  foldErrors: number[]
  featureCount: number
  /** How hard it is to read, from 0 for a straight line. */
  opacity: number
  /** It puts held-out rows in their order, beyond luck. */
  ordersRows?: boolean
}

/** Errors that differ by less than this share of the baseline's differ by rounding alone. */
const ROUNDING = 1e-12
/** One wild fold makes a standard error as large as its excess. So a plainer model must also be within this share. */
const MOST_EXCESS = 0.15
/** A gain of under this share is worth a harder model only if it is clear: one standard error is often luck. */
const SLIGHT_GAIN = 0.04
/** Luck wins this many folds in a row once in 256 times. */
const FOLDS_FOR_A_SWEEP = 8
/** A model that takes this share off the baseline's loss is also judged by its gains as shares, at this level. */
const LARGE_GAIN = { share: 0.5, level: 0.995 }

/** How much more one model errs than another, with the standard error of the fold-by-fold differences. */
export function excessOf(worse: number[], better: number[], sizes: number[]): ReturnType<typeof pool> {
  return pool(
    worse.map((error, fold) => error - better[fold]),
    sizes,
  )
}

/** As shares of each fold's errors, gains do not vary with how badly the baseline happened to do. */
function gainsSteadily(foldErrors: number[], baseline: number[], sizes: number[]): boolean {
  const shares = baseline.map((error, k) => (error - foldErrors[k]) / (error + foldErrors[k]) || 0)
  const { mean, se } = pool(shares, sizes)
  return mean > studentQuantile(LARGE_GAIN.level, sizes.length - 1) * se
}

/**
 * By two standard errors, in every fold, or by far and steadily: a few huge targets make that error large even for a
 * perfect model.
 */
export function beatsBaseline(foldErrors: number[], baseline: number[], sizes: number[]): boolean {
  const { mean, se } = excessOf(baseline, foldErrors, sizes)
  const whole = pool(baseline, sizes).mean
  const rounding = ROUNDING * whole
  const sweeps = sizes.length >= FOLDS_FOR_A_SWEEP && foldErrors.every((error, k) => error < baseline[k] - rounding)
  if (sweeps || mean > 2 * se + rounding) return true
  return mean > LARGE_GAIN.share * whole && gainsSteadily(foldErrors, baseline, sizes)
}

/**
 * Which models are within one standard error of the best, and the one to recommend: of the plainest kind among those,
 * the one with the fewest features that ties with that kind's best. None if no model beats the baseline:
 * clearly, or by any margin where it also orders the rows. One that errs more than the baseline is never recommended.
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
  const tiesWith =
    (best: (typeof ranked)[number]) =>
    ({ foldErrors, opacity }: Contender): boolean => {
      const { mean, se } = excessOf(foldErrors, best.foldErrors, sizes)
      if (opacity >= best.opacity) return mean <= se + rounding
      return mean <= Math.max(Math.min(se, MOST_EXCESS * best.mse), Math.min(2 * se, SLIGHT_GAIN * best.mse)) + rounding
    }
  const ties = contenders.map((contender) => tiesWith(ranked[0])(contender))
  const useful = ranked.filter(({ mse }) => mse < pool(baseline, sizes).mean - rounding)
  if (!useful.some(({ foldErrors, ordersRows }) => ordersRows || beatsBaseline(foldErrors, baseline, sizes)))
    return { ties, recommended: null }
  const opacity = Math.min(...useful.filter(({ index }) => ties[index]).map((contender) => contender.opacity))
  const plainest = useful.filter((contender) => contender.opacity === opacity)
  const tied = plainest.filter(({ index }) => ties[index])
  const closest = tied.filter(tiesWith(plainest[0]))
  const [simplest] = (closest.length ? closest : tied).sort((a, b) => a.featureCount - b.featureCount)
  return { ties, recommended: simplest.index }
}
