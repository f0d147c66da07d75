import { z } from 'zod'
import { modelNameSchema, type Response } from './comparison'
import type { Notice } from './notice'
import { LEVELS } from './range'
import type { Reading } from './reading'
import type { Input } from './recipe'
import { t } from './wording'

/** One model of one run, and the share of rows that its ranges should hold. */
export const modelRefSchema = z.object({
  run: z.int(),
  model: modelNameSchema,
  level: z.number().min(LEVELS.min).max(LEVELS.max),
})
export type ModelRef = z.infer<typeof modelRefSchema>

/** A value for each input of a model, in their order. A date is in days since 1970, and null is a blank. */
export const caseSchema = z.array(z.union([z.number(), z.string(), z.null()]))
export type Case = z.infer<typeof caseSchema>

export const exportFormatSchema = z.enum(['xlsx', 'sql', 'json'])
export type ExportFormat = z.infer<typeof exportFormatSchema>

export const scoredFormatSchema = z.enum(['xlsx', 'csv'])
export type ScoredFormat = z.infer<typeof scoredFormatSchema>

/** Why a prediction deserves less trust than its range says. */
export interface Flag {
  code: 'unseen-level' | 'outside-range' | 'unseen-blank'
  column: string
}

export const MOST_REASONS = 20

/** What is asked of a file, besides its predictions. */
export const scoreOptionsSchema = z.object({
  /** For a yes/no target: the probability from which a row is called yes. */
  threshold: z.number().min(0).max(1),
  /** How many each row gets. */
  reasons: z.int().min(0).max(MOST_REASONS).optional(),
  /** The highest prediction first. */
  sorted: z.boolean().optional(),
  /** A column of the file. */
  totalBy: z.string().optional(),
  /** A column that the file lacks counts as its average. */
  usual: z.boolean().optional(),
})
export type ScoreOptions = z.infer<typeof scoreOptionsSchema>

/** One column's share of a prediction. */
export interface Reason {
  column: string
  value: Case[number]
  /** In the target's own units, or in probability. */
  effect: number
}

export interface Prediction {
  /** Where predictions are sorted: its place among the file's rows of data, from 1. */
  row?: number
  /** In the target's own units, or a probability, which has no range. */
  value: number
  low: number | null
  high: number | null
  flags: readonly Flag[]
  /** For a file's rows and a yes/no target: it reaches the threshold. */
  call?: boolean
  /** The largest first. */
  reasons?: Reason[]
}

export interface CasePrediction extends Prediction {
  /** How far the prediction is from what it would be with that one column at its average. */
  shares: { column: string; share: number }[]
  /** The values that the joined columns took. */
  facts?: { column: string; value: Case[number] }[]
}

/** An input, as a form asks for it. */
export interface Control extends Input {
  /** For words. Null is a blank. */
  levels: (string | null)[] | null
  /** A round amount by which to move a number. */
  step: number
  /** The commonest level, or a round number near the mean. */
  usual: number | string | null
  /** The joined table that fills it in while it is blank. */
  lookup?: string
}

export interface ModelForm {
  /** The strongest first. */
  controls: Control[]
  notices: Notice[]
}

/** The scores on those rows of a file that hold the target. */
export interface TestScores {
  rows: number
  rmse: number
  mae: number
  r2: number | null
  /** The share of rows within their range. */
  covered: number | null
  logLoss: number | null
  auc: number | null
  /** Only for a count. */
  deviance?: number
  /** Only for a weighted run. They are `used` if the file has them, and rows `lacking` one above 0 are not tested. */
  weights?: { column: string; used: boolean; lacking: number }
}

/** A sum of predictions. For a yes/no target, it is how many yeses to expect, and has no range. */
export interface Total extends Pick<Prediction, 'value' | 'low' | 'high'> {
  /** The errors that its rows share could not be measured, so its range adds up theirs. */
  isWidest?: true
}

/** A file lacks some of the model's columns, but has enough to go on with. */
export interface Lacking {
  file: string
  /** The file's own columns. */
  found: string[]
  /** Those that it would have to supply. */
  columns: string[]
  /** All of the run's columns that cannot be had from it. A refit leaves them out. */
  without: string[]
  /** How far they move a prediction, in the target's units or in probability: as a root mean square, and on average. */
  move: number
  meanMove: number
}

export interface Scoring {
  reading: Pick<Reading, 'file' | 'format' | 'sheet' | 'sheets' | 'decimal' | 'dateOrder' | 'asideRows'>
  rows: number
  flagged: number
  total: Total
  /** By the column that was asked for, the largest first. A null level is a blank. */
  totals?: { column: string; levels: (Total & { level: string | null; rows: number })[] }
  /** For a yes/no target: how many rows reach the threshold. */
  called?: { rows: number; threshold: number }
  /** As many of the first, or of the highest, as were asked for. */
  predictions: Prediction[]
  /** Where the first few of them stand in the file, and their first cell. */
  firstRows: { line: number; label: string }[]
  /** The file's own. */
  columns: string[]
  test: TestScores | null
  notices: Notice[]
}

export function describeFlag({ code, column }: Flag): string {
  return t(`flag.${code}`, { column })
}

/** The headings of a prediction and, unless it is a probability, of the ends of its range. */
export function predictionHeadings(target: string, response: Response, level: number): string[] {
  if (response.kind === 'yes-no') return [t('scored.probability', { target, positive: response.positive })]
  return [t('scored.value', { target }), t('scored.low', { level }), t('scored.high', { level })]
}
