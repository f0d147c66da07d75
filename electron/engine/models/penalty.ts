// With standardised features z, n training rows and a target of standard deviation s, the penalised models minimise
//   RSS/(2n) + λ·[α·|b|₁ + (1 − α)/(2s)·|b|²].
// On a standardised target that is ½bᵀGb − cᵀb + (λ/s)·[α·|b|₁ + (1 − α)/2·|b|²], which the solvers take.
// For a yes/no target the first term is the mean log loss, and s is 1.
import type { ModelChoice, Parameter, Params } from '@shared/comparison'
import { largestSize, range } from '../compute/arrays'
import type { Training } from '../matrix/training'
import { valuesFor, type LinearModel, type Series, type Shape } from './model'
import { solveByActiveSet } from '../solvers/active-set'
import { solveByLanczos } from '../solvers/lanczos'
import { solvePenalisedLogistic } from '../solvers/penalised-logistic'

const PLANNED = 100
/** Past its planned end a default path goes on, in longer strides, for up to four more powers of ten. */
const RESERVE = { count: 50, powers: 4 }

export const lambda: Parameter = { name: 'lambda', min: 0, max: null, defaults: null }

/** The user's values of λ as they are, or else the default path for this α. */
export function penaltySeries(
  grid: ModelChoice['grid'],
  alpha: number,
  { rows, terms }: Shape,
  fixed: Params = {},
): Series {
  const given = valuesFor(grid, 'lambda')
  if (given.length) return { fixed, parameter: 'lambda', values: given }
  const wide = terms >= rows
  const [first, last] = alpha === 0 ? [3, -6] : [0, wide ? -2 : -4]
  const powers = [
    ...range(0, PLANNED).map((i) => first + ((last - first) * i) / (PLANNED - 1)),
    ...range(1, RESERVE.count + 1).map((i) => last - (RESERVE.powers * i) / RESERVE.count),
  ]
  // Lasso is the quickest of these paths to solve, and the first to find what a small penalty lets in.
  const scout = alpha === 0 ? undefined : 'lasso'
  return {
    fixed,
    parameter: 'lambda',
    values: powers.map((power) => 10 ** power),
    relative: true,
    planned: PLANNED,
    scout,
  }
}

function lambdasOn({ products, scaling }: Training, series: Series, alpha: number): number[] {
  // A default path counts in shares of s for Ridge, and otherwise of the smallest λ that zeroes every coefficient.
  const top = scaling.targetSd * (alpha === 0 ? 1 : largestSize(products.correlations) / alpha)
  return series.relative ? series.values.map((share) => share * top) : series.values
}

/** All that Ridge, Lasso and Elastic Net share. They differ in where α comes from. */
export function penalised(alphaOf: (series: Series) => number): Omit<LinearModel, 'name' | 'parameters' | 'series'> {
  return {
    kind: 'linear',
    takes: { amounts: true, yesNo: true },
    cost: 0,
    absolute: (training, series) => lambdasOn(training, series, alphaOf(series)),
    fit(training, series, purpose) {
      const { products, scaling, yesNo } = training
      const alpha = alphaOf(series)
      const penalties = lambdasOn(training, series, alpha).map((value) => value / scaling.targetSd)
      const exact = purpose !== 'tuning'
      if (yesNo) return solvePenalisedLogistic(yesNo, largestSize(products.correlations), penalties, alpha, exact)
      return alpha === 0
        ? solveByLanczos(products, scaling.rows, penalties, exact ? 1e-18 : 1e-12)
        : solveByActiveSet(products, penalties, alpha, exact)
    },
  }
}
