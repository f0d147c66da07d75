// With standardised features z, n training rows and a target of standard deviation s, the penalised models minimise
//   RSS/(2n) + λ·[α·|b|₁ + (1 − α)/(2s)·|b|²].
// On a standardised target that is ½bᵀGb − cᵀb + (λ/s)·[α·|b|₁ + (1 − α)/2·|b|²], which the solvers take.
import type { Parameter, Params } from '@shared/comparison'
import { largestSize, range } from '../arrays'
import type { Training } from '../design/training'
import type { Purpose, Series, Solutions } from './model'
import { solveByActiveSet } from './solvers/active-set'
import { solveByLanczos } from './solvers/lanczos'

const PLANNED = 100
/** Past its planned end a default path goes on, in longer strides, for up to four more powers of ten. */
const RESERVE = { count: 50, powers: 4 }

export const lambda: Parameter = { name: 'lambda', min: 0, max: null, defaults: null }

export function falling(values: readonly number[]): number[] {
  return [...new Set(values)].sort((a, b) => b - a)
}

/** The user's values of λ as they are, or else the default path for this α. */
export function penaltySeries(lambdas: number[] | undefined, alpha: number, wide: boolean, fixed: Params = {}): Series {
  if (lambdas?.length) return { fixed, values: falling(lambdas), relative: false, planned: new Set(lambdas).size }
  const [first, last] = alpha === 0 ? [3, -6] : [0, wide ? -2 : -4]
  const powers = [
    ...range(0, PLANNED).map((i) => first + ((last - first) * i) / (PLANNED - 1)),
    ...range(1, RESERVE.count + 1).map((i) => last - (RESERVE.powers * i) / RESERVE.count),
  ]
  // Lasso is the quickest of these paths to solve, and the first to find what a small penalty lets in.
  const scout = alpha === 0 ? undefined : 'lasso'
  return { fixed, values: powers.map((power) => 10 ** power), relative: true, planned: PLANNED, scout }
}

export function penaltyParams({ products, scaling }: Training, series: Series, alpha: number): Params[] {
  // A default path counts in shares of s for Ridge, and otherwise of the smallest λ that zeroes every coefficient.
  const top = scaling.targetSd * (alpha === 0 ? 1 : largestSize(products.correlations) / alpha)
  return series.values.map((value) => ({ lambda: series.relative ? value * top : value, ...series.fixed }))
}

export function fitPenalised(training: Training, series: Series, alpha: number, purpose: Purpose): Solutions {
  const { products, scaling } = training
  const penalties = penaltyParams(training, series, alpha).map((params) => params.lambda / scaling.targetSd)
  const exact = purpose !== 'tuning'
  return alpha === 0
    ? solveByLanczos(products, scaling.rows, penalties, exact)
    : solveByActiveSet(products, penalties, alpha, exact)
}
