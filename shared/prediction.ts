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

export interface Prediction {
  /** In the target's own units, or a probability, which has no range. */
  value: number
  low: number | null
  high: number | null
  flags: readonly Flag[]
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

export interface Scoring {
  reading: Pick<Reading, 'file' | 'format' | 'sheet' | 'sheets' | 'decimal' | 'dateOrder' | 'asideRows'>
  rows: number
  flagged: number
  /** The sum of all the predictions: for a yes/no target, how many yeses to expect. */
  total: { value: number }
  /** As many of the first as were asked for. */
  predictions: Prediction[]
  /** Where the first few of them stand in the file, and their first cell. */
  firstRows: { line: number; label: string }[]
  firstColumn: string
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
