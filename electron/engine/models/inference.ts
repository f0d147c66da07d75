import type { Coefficient, Fit } from '@shared/fit'
import type { Scaling } from '../design/scaling'
import { finiteOrNull, fTest, normalTest } from '../distributions'
import { dot, solveLower } from '../linalg/kernels'
import { clear, floats, part, rowOf } from '../linalg/workspace'
import type { Information } from './model'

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

/**
 * Standard errors, tests and criteria of OLS or logistic regression, as R's lm and glm give them. `coefficients` has
 * the intercept, and then every term of the design.
 */
export function withTests(
  coefficients: Coefficient[],
  { rows, terms, means, sds, targetSd }: Scaling,
  information: Information,
): Pick<Fit, 'coefficients' | keyof typeof NO_SUMMARY> {
  const { factor, centre, weight, loss } = information
  const isOls = centre === null
  const diagonal = inverseDiagonal(information, terms.length)
  const rank = diagonal.filter((value) => value !== null).length
  const freedom = rows - rank - 1
  const residualSquares = rows * loss * targetSd ** 2
  const variance = !isOls ? 1 : freedom ? residualSquares / freedom : NaN

  const tested = [...coefficients]
  const test = (index: number, unitVariance: number, vif: number | null): void => {
    const { name, estimate } = coefficients[index]
    if (estimate === null) return
    const squares = estimate ** 2 / unitVariance
    const pValue = isOls ? fTest(squares, 1, residualSquares, freedom) : normalTest(Math.sqrt(squares))
    tested[index] = { name, estimate, standardError: finiteOrNull(Math.sqrt(variance * unitVariance)), pValue, vif }
  }
  const origin = floats(terms.length)
  origin.set(means.map((mean, j) => mean / sds[j] + (centre?.[j] ?? 0)))
  solveLower(factor, terms.length, origin)
  test(0, (1 / weight + dot(origin, origin)) / rows, null)
  diagonal.forEach(
    (value, j) => value !== null && test(terms[j] + 1, value / (rows * sds[j] ** 2), isOls ? value : null),
  )

  // The variance counts as one of OLS's parameters.
  const parameters = rank + (isOls ? 2 : 1)
  const deviance = !isOls
    ? 2 * rows * loss
    : freedom
      ? rows * (Math.log((2 * Math.PI * residualSquares) / rows) + 1)
      : NaN
  const criteria = {
    aic: finiteOrNull(deviance + 2 * parameters),
    bic: finiteOrNull(deviance + Math.log(rows) * parameters),
  }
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
