import type { Tests } from '@shared/coefficient-tests'
import { sum } from '../compute/arrays'
import { finiteOrNull, fTest, normalTest, studentQuantile, Z_95 } from '../compute/distributions'
import { copyOf } from '../compute/workspace'
import { families } from '../families'
import type { Design } from '../matrix/design'
import type { Layout } from '../matrix/layout'
import type { Scaling } from '../matrix/scaling'
import type { Spread } from './sandwich'
import type { Information } from './solutions'

export const UNTESTED = { standardError: null, ciLow: null, ciHigh: null, pValue: null, vif: null }
export const NO_SUMMARY = { adjustedR2: null, residualSd: null, fStatistic: null, aic: null, bic: null }

/**
 * AIC and BIC as R gives them, from the mean of the loss that users are shown. Null for a quasi-likelihood. A
 * Gaussian's variance counts as a parameter.
 */
export function criteriaOf(
  { family, layout }: Design,
  terms: number,
  loss: number,
): { aic: number; bic: number } | null {
  const { isQuadratic, hasDispersion } = families[family]
  if (hasDispersion && !isQuadratic) return null
  const rows = layout.targets.length
  const parameters = terms + (isQuadratic ? 2 : 1)
  const deviance = isQuadratic ? rows * (Math.log(2 * Math.PI * loss) + 1) - logWeights(layout) : 2 * rows * loss
  return { aic: deviance + 2 * parameters, bic: deviance + Math.log(rows) * parameters }
}

const knownLogWeights = new WeakMap<Float64Array, number>()

function logWeights({ weights }: Layout): number {
  if (!weights) return 0
  if (!knownLogWeights.has(weights)) knownLogWeights.set(weights, sum(weights.map(Math.log)))
  return knownLogWeights.get(weights) ?? 0
}

/** What `lm` or `glm` prints, for a fit on all rows. `estimates` has the intercept, and then every term; null is unbounded. `spreads` take the place of the variances of independent rows. */
export function testsOf(
  design: Design,
  { rows, terms, means, sds, targetSd }: Scaling,
  estimates: (number | null)[],
  { factor, centre, weight, pearson }: Information,
  loss: number,
  spreads?: Spread[],
): Tests {
  const { isQuadratic, hasDispersion } = families[design.family]
  const diagonal = factor.inverseDiagonal()
  const rank = diagonal.filter((value) => value !== null).length
  const freedom = rows - rank - 1
  const residualSquares = rows * pearson * targetSd ** 2
  const variance = !hasDispersion ? 1 : freedom ? residualSquares / freedom : NaN

  const tested: Tests['coefficients'] = estimates.map(() => UNTESTED)
  const usualReach = hasDispersion ? studentQuantile(0.975, freedom) : Z_95
  const figuresOf = (estimate: number, unitVariance: number, spread?: Spread): [number, number, number | null] => {
    if (spread && !(spread.freedom > 0 && freedom)) return [NaN, NaN, null]
    if (spread) {
      const pValue = fTest(estimate ** 2, 1, spread.variance * spread.freedom, spread.freedom)
      return [Math.sqrt(spread.variance), studentQuantile(0.975, spread.freedom), pValue]
    }
    const squares = estimate ** 2 / unitVariance
    const pValue = hasDispersion ? fTest(squares, 1, residualSquares, freedom) : normalTest(Math.sqrt(squares))
    return [Math.sqrt(variance * unitVariance), usualReach, pValue]
  }
  const test = (index: number, unitVariance: number, vif: number | null, spread?: Spread): void => {
    const estimate = estimates[index]
    if (estimate === null) return
    const [standardError, reach, pValue] = figuresOf(estimate, unitVariance, spread)
    tested[index] = {
      standardError: finiteOrNull(standardError),
      ciLow: finiteOrNull(estimate - reach * standardError),
      ciHigh: finiteOrNull(estimate + reach * standardError),
      pValue,
      vif,
    }
  }
  const origin = copyOf(means.map((mean, j) => mean / sds[j] + (centre?.[j] ?? 0)))
  test(0, (1 / weight + factor.inverseForm(origin)) / rows, null, spreads?.[0])
  diagonal.forEach(
    (value, j) =>
      value !== null && test(terms[j] + 1, value / (rows * sds[j] ** 2), isQuadratic ? value : null, spreads?.[j + 1]),
  )

  const { aic = NaN, bic = NaN } = criteriaOf(design, rank, freedom ? loss : NaN) ?? {}
  const criteria = { aic: finiteOrNull(aic), bic: finiteOrNull(bic) }
  if (!isQuadratic) return { coefficients: tested, ...NO_SUMMARY, ...criteria }
  const totalSquares = rows * targetSd ** 2
  return {
    coefficients: tested,
    adjustedR2: finiteOrNull(1 - (variance * (rows - 1)) / totalSquares),
    residualSd: finiteOrNull(Math.sqrt(variance * design.layout.weightUnit)),
    fStatistic: spreads ? null : finiteOrNull((totalSquares - residualSquares) / rank / variance),
    ...criteria,
  }
}
