import { z } from 'zod'
import { noticeSchema } from './notice'

export const modelNameSchema = z.enum(['ols', 'ridge', 'lasso', 'elastic-net'])
export type ModelName = z.infer<typeof modelNameSchema>

export const validationSchema = z.object({
  /** `group`: rows that share a value share a fold. `column`: each value is a fold. `time`: the past predicts. */
  by: z.enum(['random', 'group', 'column', 'time']),
  /** The group, fold or order column; null when `by` is `random`. */
  column: z.string().nullable(),
  /** Null for ten, or fewer when rows are few. */
  folds: z.int().nullable(),
  seed: z.int32(),
  nested: z.boolean(),
})
export type Validation = z.infer<typeof validationSchema>

export const defaultValidation: Validation = { by: 'random', column: null, folds: null, seed: 1, nested: true }

export const featureChoiceSchema = z.object({
  target: z.string(),
  /** Null for every usable column. */
  features: z.array(z.string()).nullable(),
  exclude: z.array(z.string()),
})
export type FeatureChoice = z.infer<typeof featureChoiceSchema>

export const modelChoiceSchema = z.object({
  name: modelNameSchema,
  /** The values to try for each parameter. One that is left out takes the model's default grid. */
  grid: z.record(z.string(), z.array(z.number())),
})
export type ModelChoice = z.infer<typeof modelChoiceSchema>

export const compareSpecSchema = featureChoiceSchema.extend({
  /** Keep only this many features, chosen again in every training set. */
  top: z.int().positive().nullable(),
  models: z.array(modelChoiceSchema).min(1),
  validation: validationSchema,
})
export type CompareSpec = z.infer<typeof compareSpecSchema>

/** A model's parameter, as the settings form and the command line need to know it. */
export interface Parameter {
  name: 'lambda' | 'alpha'
  min: number
  max: number | null
  /** Null when the default grid is worked out from the data. */
  defaults: number[] | null
}

export interface ModelDescription {
  name: ModelName
  parameters: Parameter[]
}

const numbers = z.array(z.number())
const paramsSchema = z.record(z.string(), z.number())
export type Params = z.infer<typeof paramsSchema>

/** A column of the design matrix: a number column, or one level of a category. */
const termSchema = z.object({
  /** `column`, or `column=level`. */
  name: z.string(),
  column: z.string(),
  level: z.string().nullable(),
  /** The level that this one is measured against. */
  reference: z.string().nullable(),
  /** Over all rows. The mean also fills blanks; estimate × sd is the effect per standard deviation. */
  mean: z.number(),
  sd: z.number(),
  min: z.number(),
  max: z.number(),
})
export type Term = z.infer<typeof termSchema>

const scoreSchema = z.object({ rmse: z.number(), rmseSe: z.number(), mae: z.number(), r2: z.number() })
export type Score = z.infer<typeof scoreSchema>

/** The fit on all rows at each λ, falling, with the other parameters as chosen. */
const pathSchema = z.object({
  lambdas: numbers,
  intercepts: numbers,
  featureCounts: numbers,
  /** The strongest terms only; `term` indexes the result's terms, and `estimates` is in the user's units. */
  lines: z.array(z.object({ term: z.int(), estimates: numbers })),
})
export type CoefficientPath = z.infer<typeof pathSchema>

const scoredModelSchema = scoreSchema.extend({
  name: modelNameSchema,
  skipped: z.null(),
  params: paramsSchema,
  curve: z.array(z.object({ params: paramsSchema, mse: z.number(), se: z.number() })),
  /** Within one standard error of the best score. */
  tiesWithBest: z.boolean(),
  /** How many of the user's columns the final model uses. */
  featureCount: z.int(),
  /** The final model, in the user's units: one estimate for each of the result's terms. */
  intercept: z.number(),
  estimates: numbers,
  path: pathSchema.nullable(),
  /** Out-of-fold predictions for the result's `sample`. */
  predicted: numbers,
})
export type ScoredModel = z.infer<typeof scoredModelSchema>

const skippedModelSchema = z.object({ name: modelNameSchema, skipped: z.literal('wide') })

export const comparisonSchema = z.object({
  target: z.string(),
  /** The target's standard deviation: the s that turns λ into the textbook's λ₁ and λ₂. */
  targetSd: z.number(),
  rows: z.int(),
  folds: z.int(),
  nested: z.boolean(),
  /** How many of the user's columns were on offer. */
  featureCount: z.int(),
  terms: z.array(termSchema),
  models: z.array(z.union([scoredModelSchema, skippedModelSchema])),
  baseline: scoreSchema,
  /** Null when no model beats the baseline. */
  recommended: modelNameSchema.nullable(),
  /** The scored rows, or a seeded sample of them when they are many: their positions in the table, and targets. */
  sample: z.object({ rows: numbers, actual: numbers, outOf: z.int() }),
  notices: z.array(noticeSchema),
})
export type Comparison = z.infer<typeof comparisonSchema>

export const runSchema = z.object({
  /** ISO date and time. */
  madeAt: z.string(),
  /** The `key` of the dataset that it was made on. */
  dataKey: z.string(),
  spec: compareSpecSchema,
  result: comparisonSchema,
})
export type Run = z.infer<typeof runSchema>

/** What a list of runs shows, without loading them. The scores are the recommended model's, or else the baseline's. */
export const runSummarySchema = runSchema.omit({ result: true }).extend({
  recommended: modelNameSchema.nullable(),
  rmse: z.number(),
  r2: z.number(),
  featureCount: z.int(),
})
export type RunSummary = z.infer<typeof runSummarySchema> & { id: number }
