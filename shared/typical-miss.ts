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

const amountOf = (size: number, unit: string | null): string => formatAmount(Number(size.toPrecision(3)), unit)

/** How closely a model predicts, to go within a sentence. Half of the rows lie beyond a median, so it gets no ±. */
export function describeMiss(score: Score, unit: string | null): string {
  const { miss, isMedian } = typicalMissOf(score)
  return t('verdict.miss', { miss: amountOf(miss, unit), isMedian: String(isMedian) })
}

/** Where the miss that is quoted is the median: a sentence that gives the RMSE too. */
export function describeLopsided(score: Score, unit: string | null): string[] {
  return typicalMissOf(score).isMedian ? [t('verdict.median', { rmse: amountOf(score.rmse, unit) })] : []
}
