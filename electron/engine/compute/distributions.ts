import betainc from '@stdlib/math-base-special-betainc'
import erfc from '@stdlib/math-base-special-erfc'
import tQuantile from '@stdlib/stats-base-dists-t-quantile'

/** The standard normal's 97.5th percentile. */
export const Z_95 = 1.959963984540054

/** The p-value of Fisher's F test, from sums of squares and their degrees of freedom. Exact far into the tail. */
export function fTest(explained: number, explainedDf: number, residual: number, residualDf: number): number | null {
  const total = explained + residual
  if (!(explainedDf > 0 && residualDf > 0 && total > 0)) return null
  // Pass the smaller share: the other, being near 1, has lost digits.
  return residual < explained
    ? betainc(residual / total, residualDf / 2, explainedDf / 2)
    : betainc(explained / total, explainedDf / 2, residualDf / 2, true, true)
}

export function studentQuantile(probability: number, freedom: number): number {
  return tQuantile(probability, freedom)
}

/** The two-sided p-value of a standard normal statistic. */
export function normalTest(z: number): number | null {
  return finiteOrNull(erfc(Math.abs(z) / Math.SQRT2))
}

export function finiteOrNull(value: number): number | null {
  return Number.isFinite(value) ? value : null
}
