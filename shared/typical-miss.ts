import type { Score } from './comparison'
import { formatAmount } from './format'
import { t } from './wording'

/** Normal errors have an RMSE of 1.5 median misses. From this many, a few rows make most of it. */
const LOPSIDED = 2.2

/** The miss to quote: the RMSE, unless most rows are missed by far less. A median of 0 would say nothing of the rest. */
export function typicalMissOf({ rmse, medianMiss }: Pick<Score, 'rmse' | 'medianMiss'>): {
  miss: number
  isMedian: boolean
} {
  return medianMiss && rmse > LOPSIDED * medianMiss && medianMiss > 1e-6 * rmse
    ? { miss: medianMiss, isMedian: true }
    : { miss: rmse, isMedian: false }
}

/** Where the miss that is quoted is the median: a sentence that says so, and gives the RMSE too. */
export function describeLopsided(score: Score, unit: string | null): string[] {
  const { miss, isMedian } = typicalMissOf(score)
  const [median, rmse] = [miss, score.rmse].map((size) => formatAmount(Number(size.toPrecision(3)), unit))
  return isMedian ? [t('verdict.median', { median, rmse })] : []
}
