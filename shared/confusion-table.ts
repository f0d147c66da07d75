import type { Band } from './comparison'
import { formatFixed, formatRate } from './format'
import { t } from './wording'
import { confusionAt, ratesOf } from './yes-no'

const ROWS = [
  { was: 'yes', cells: ['found', 'missed'] },
  { was: 'no', cells: ['falseAlarms', 'cleared'] },
] as const

/** Unseen rows by what they were, down, and what the model said, across. The window, the terminal and the report draw it. */
export interface ConfusionTable {
  headings: string[]
  rows: { label: string; cells: { count: number; text: string; meaning: string; isRight: boolean }[] }[]
  summary: string
}

export function confusionTableOf(bands: Band[], threshold: number): ConfusionTable {
  const confusion = confusionAt(bands, threshold)
  const saidYes = confusion.found + confusion.falseAlarms
  return {
    headings: ROWS.map(({ was }) => t(`confusion.said.${was}`)),
    rows: ROWS.map(({ was, cells }, down) => ({
      label: t(`confusion.was.${was}`),
      cells: cells.map((cell, across) => ({
        count: confusion[cell],
        text: formatFixed(confusion[cell], 0),
        meaning: t(`confusion.${cell}`),
        isRight: down === across,
      })),
    })),
    summary: saidYes
      ? t('confusion.summary', {
          found: formatRate(ratesOf(confusion).found),
          precision: formatRate(confusion.found / saidYes),
        })
      : t('confusion.summary.none'),
  }
}
