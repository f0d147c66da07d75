// With standardised features z, n training rows and a target of standard deviation s, the penalised models minimise
//   RSS/(2n) + λ·[α·|b|₁ + (1 − α)/(2s)·|b|²].
// On a standardised target that is ½bᵀGb − cᵀb + (λ/s)·[α·|b|₁ + (1 − α)/2·|b|²], which the solvers take.
// For another family the first term is its mean loss, and the penalty is glmnet's: λ·[α·|b|₁ + (1 − α)/2·|b|²]. The
// solvers take both divided by the family's s.
import type { ModelChoice, Parameter, Params } from '@shared/comparison'
import { range } from '../compute/arrays'
import type { Objective } from '../matrix/training'
import { solvePenalised } from '../solvers/penalised'
import { solvePenalisedLikelihood } from '../solvers/penalised-likelihood'
import type { LinearLearner } from './linear-model'
import { valuesFor, type Series, type Shape } from './model'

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
  const coarsePath = alpha === 0 ? undefined : 'lasso'
  return {
    fixed,
    parameter: 'lambda',
    values: powers.map((power) => 10 ** power),
    relative: true,
    planned: PLANNED,
    coarsePath,
  }
}

function lambdasOn({ penaltyUnit, topGradient }: Objective, series: Series, alpha: number): number[] {
  // A default path counts in shares of s for Ridge, and otherwise of the smallest λ that zeroes every coefficient.
  const top = penaltyUnit * (alpha === 0 ? 1 : topGradient / alpha)
  return series.relative ? series.values.map((share) => share * top) : series.values
}

/** All that Ridge, Lasso and Elastic Net share. They differ in where α comes from. */
export function penalised(alphaOf: (series: Series) => number): Omit<LinearLearner, 'name' | 'parameters' | 'series'> {
  const absolute = (training: Objective, series: Series): number[] => lambdasOn(training, series, alphaOf(series))
  const penaltiesOn = (training: Objective, series: Series): number[] =>
    absolute(training, series).map((value) => value / training.penaltyUnit)
  const quadratic: LinearLearner['quadratic'] = (training, series, purpose) =>
    solvePenalised(
      training.products,
      training.rows,
      penaltiesOn(training, series),
      alphaOf(series),
      purpose !== 'tuning',
    )
  return {
    cost: 0,
    absolute,
    quadratic,
    leastSquares: quadratic,
    likelihood: (training, series, purpose) =>
      solvePenalisedLikelihood(
        training.likelihood,
        training.topGradient,
        penaltiesOn(training, series),
        alphaOf(series),
        purpose !== 'tuning',
      ),
  }
}
