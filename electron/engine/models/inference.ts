import type { Tests } from '@shared/comparison'
import type { Scaling } from '../matrix/scaling'
import { finiteOrNull, fTest, normalTest, studentQuantile95, Z_95 } from '../compute/distributions'
import { dot, solveLower } from '../compute/kernels'
import { clear, floats, part, rowOf } from '../compute/workspace'
import type { Information } from './model'

export const UNTESTED = { standardError: null, ciLow: null, ciHigh: null, pValue: null, vif: null }
export const NO_SUMMARY = { adjustedR2: null, residualSd: null, fStatistic: null, aic: null, bic: null }

/** The diagonal of the inverse of LLᵀ; null for a term that was left out. */
function inverseDiagonal({ factor }: Information, size: number): (number | null)[] {
  const x = floats(size)
  return Array.from({ length: size }, (_, j) => {
    if (rowOf(factor, j)[j] === Infinity) return null
    // Column j of L⁻¹ is zero above row j.
    clear(x)[0] = 1
    solveLower(part(factor, j, size - j, j), size - j, x)
    return dot(x, x, size - j)
  })
}

/** AIC and BIC as R gives them. `loss` is the mean squared residual, whose size counts as a parameter, or the log loss. */
export function criteriaOf(
  rows: number,
  terms: number,
  loss: number,
  isGaussian: boolean,
): { aic: number; bic: number } {
  const parameters = terms + (isGaussian ? 2 : 1)
  const deviance = rows * (isGaussian ? Math.log(2 * Math.PI * loss) + 1 : 2 * loss)
  return { aic: deviance + 2 * parameters, bic: deviance + Math.log(rows) * parameters }
}

/** The tests of OLS or logistic regression. `estimates` has the intercept, and then every term; null is unbounded. */
export function testsOf(
  estimates: (number | null)[],
  { rows, terms, means, sds, targetSd }: Scaling,
  information: Information,
): Tests {
  const { factor, centre, weight, loss } = information
  const isOls = centre === null
  const diagonal = inverseDiagonal(information, terms.length)
  const rank = diagonal.filter((value) => value !== null).length
  const freedom = rows - rank - 1
  const residualSquares = rows * loss * targetSd ** 2
  const variance = !isOls ? 1 : freedom ? residualSquares / freedom : NaN

  const tested: Tests['coefficients'] = estimates.map(() => UNTESTED)
  const reach = isOls ? studentQuantile95(freedom) : Z_95
  const test = (index: number, unitVariance: number, vif: number | null): void => {
    const estimate = estimates[index]
    if (estimate === null) return
    const squares = estimate ** 2 / unitVariance
    const standardError = Math.sqrt(variance * unitVariance)
    tested[index] = {
      standardError: finiteOrNull(standardError),
      ciLow: finiteOrNull(estimate - reach * standardError),
      ciHigh: finiteOrNull(estimate + reach * standardError),
      pValue: isOls ? fTest(squares, 1, residualSquares, freedom) : normalTest(Math.sqrt(squares)),
      vif,
    }
  }
  const origin = floats(terms.length)
  origin.set(means.map((mean, j) => mean / sds[j] + (centre?.[j] ?? 0)))
  solveLower(factor, terms.length, origin)
  test(0, (1 / weight + dot(origin, origin)) / rows, null)
  diagonal.forEach(
    (value, j) => value !== null && test(terms[j] + 1, value / (rows * sds[j] ** 2), isOls ? value : null),
  )

  const { aic, bic } = criteriaOf(rows, rank, freedom ? loss * targetSd ** 2 : NaN, isOls)
  const criteria = { aic: finiteOrNull(aic), bic: finiteOrNull(bic) }
  if (!isOls) return { coefficients: tested, ...NO_SUMMARY, ...criteria }
  const totalSquares = rows * targetSd ** 2
  return {
    coefficients: tested,
    adjustedR2: finiteOrNull(1 - (variance * (rows - 1)) / totalSquares),
    residualSd: finiteOrNull(Math.sqrt(variance)),
    fStatistic: finiteOrNull((totalSquares - residualSquares) / rank / variance),
    ...criteria,
  }
}
