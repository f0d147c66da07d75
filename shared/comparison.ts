import { z } from 'zod'
import { testsSchema } from './coefficient-tests'
import { spreadSchema, type ShownEffects } from './drivers/effect-tables'
import { standingSchema } from './drivers/standing'
import { finishSchema } from './finish'
import { noticeSchema } from './notice'
import { recipeSchema } from './recipe'
import { baselineRuleSchema, rowSplitSchema } from './split'
import { timeFindingsSchema, timeSpanSchema } from './time'
import { byDateSchema, datedLinesSchema } from './time-views/by-date'
import type { TreeNode } from './tree'

export const modelNameSchema = z.enum([
  'ols',
  'logistic',
  'poisson',
  'ridge',
  'lasso',
  'elastic-net',
  'curves',
  'boosting',
  'time-series',
  'pcr',
  'pls',
  'lars',
  'stepwise',
  'knn',
  'cart',
  'svr',
  'neural-net',
])
export type ModelName = z.infer<typeof modelNameSchema>

/** `logistic` stands in for `ols` on a yes/no target, and `poisson` on a count. `time-series` runs only in time order. */
export const QUICK_MODELS: readonly ModelName[] = ['ols', 'ridge', 'lasso', 'elastic-net']
export const DEFAULT_MODELS: readonly ModelName[] = [...QUICK_MODELS, 'curves', 'boosting', 'time-series']

export const validationSchema = z.object({
  /**
   * `auto`: as the data call for. `group`: rows that share a value share a fold. `column`: each value is a fold.
   * `time`: the past predicts.
   */
  by: z.enum(['auto', 'random', 'group', 'column', 'time']),
  /** The group, fold or order column; null when `by` is `auto` or `random`. */
  column: z.string().nullable(),
  /** In time order, the column that names each series. Absent to find it in the data. */
  series: z.string().optional(),
  /** In time order: how many periods are predicted at once. Absent for a whole block. */
  ahead: z.int().positive().optional(),
  /** Null for ten, or fewer when rows are few. */
  folds: z.int().nullable(),
  seed: z.int32(),
  nested: z.boolean(),
  /** Choose the simplest candidate within one standard error of the lowest tuning error, not the lowest itself. */
  oneSe: z.boolean(),
})
export type Validation = z.infer<typeof validationSchema>

export const defaultValidation: Validation = {
  by: 'auto',
  column: null,
  folds: null,
  seed: 1,
  nested: true,
  oneSe: false,
}

export const targetChoiceSchema = z.object({
  target: z.string(),
  /** The value that counts as "yes". Null for the usual one, and for a target that is an amount. */
  positive: z.string().nullable(),
  /** The column that says how much each row counts. */
  weights: z.string().optional(),
})
export type TargetChoice = z.infer<typeof targetChoiceSchema>

/** What the models predict: the target itself, its natural logarithm, the logarithm of its mean, or the log-odds of one of its values. */
const responseSchema = z.union([
  z.object({ kind: z.enum(['amount', 'log', 'count']) }),
  /** `negative` is null when it stands for several values. */
  z.object({ kind: z.literal('yes-no'), positive: z.string(), negative: z.string().nullable() }),
])
export type Response = z.infer<typeof responseSchema>

const featureChoiceSchema = targetChoiceSchema.extend({
  /** Null for every usable column. */
  features: z.array(z.string()).nullable(),
  exclude: z.array(z.string()),
  /** Columns that the user knows in advance: they stay, though they give the target away. */
  known: z.array(z.string()).optional(),
})
export type FeatureChoice = z.infer<typeof featureChoiceSchema>

const parameterValueSchema = z.union([z.number(), z.string()])

export const modelChoiceSchema = z.object({
  name: modelNameSchema,
  /** The values to try for each parameter. One that is left out takes the model's default grid. */
  grid: z.record(z.string(), z.array(parameterValueSchema)),
})
export type ModelChoice = z.infer<typeof modelChoiceSchema>

export const compareSpecSchema = featureChoiceSchema.extend({
  /** Keep only this many features, chosen again in every training set. */
  top: z.int().positive().nullable(),
  /** What puts them first: their correlation with the target, the order in which the Lasso lets them in, or their effects in Curves. */
  topBy: z.enum(['correlation', 'lasso', 'curves']).default('correlation'),
  /** Keep only the strongest of each group of twins, found again in every training set. */
  oneOfTwins: z.boolean().default(false),
  /** Fit the target's logarithm. Scores stay in the target's own units. */
  logTarget: z.boolean(),
  /** Fit the target as a count, by Poisson's likelihood. */
  countTarget: z.boolean().optional(),
  models: z.array(modelChoiceSchema).min(1),
  validation: validationSchema,
})
export type CompareSpec = z.infer<typeof compareSpecSchema>

/** A model's parameter, as the settings form and the command line need to know it. */
export type Parameter =
  | {
      name: string
      min: number
      max: number | null
      whole?: true
      /** Null when the default grid is worked out from the data. */
      defaults: number[] | null
    }
  | { name: string; options: string[] }

export interface ModelDescription {
  name: ModelName
  kind: 'linear' | 'flexible'
  /** The kinds of target that it can be fitted to. */
  takes: Response['kind'][]
  parameters: Parameter[]
}

const numbers = z.array(z.number())
const paramsSchema = z.record(z.string(), parameterValueSchema)
export type Params = z.infer<typeof paramsSchema>

/** A column of the design matrix: a number column, its blanks, or one level of a category. */
const termSchema = z.object({
  /** `column`, or `column=level`. */
  name: z.string(),
  column: z.string(),
  /** As `engine/terms` names it. The first release stored none. */
  kind: z.string().optional(),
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

const scoreSchema = z.object({
  /** In the target's own units; for a yes/no target, of the probabilities. */
  rmse: z.number(),
  rmseSe: z.number(),
  mae: z.number(),
  /** Of the sampled rows. Absent for a yes/no target, and from the first release's runs. */
  medianMiss: z.number().optional(),
  r2: z.number(),
  /** Only for a yes/no target, where log loss decides. */
  logLoss: z.number().nullable(),
  logLossSe: z.number().nullable(),
  auc: z.number().nullable(),
  /** Only for a count, where Poisson's mean deviance decides. */
  deviance: z.number().optional(),
  devianceSe: z.number().optional(),
})
export type Score = z.infer<typeof scoreSchema>

/** The fit on all rows at each λ, falling, with the other parameters as chosen. */
const pathSchema = z.object({
  lambdas: numbers,
  intercepts: numbers,
  featureCounts: numbers,
  /** For Lasso, whose number of non-zero terms is its degrees of freedom. On the training rows, and so no score. */
  criteria: z.object({ aic: numbers, bic: numbers }).nullable(),
  /** The strongest terms only; `term` indexes the result's terms, and `estimates` is in the user's units. */
  lines: z.array(z.object({ term: z.int(), estimates: numbers })),
})
export type CoefficientPath = z.infer<typeof pathSchema>

/** Rows whose predicted probability is from `from` up to the next band's. Each counts by its weight. */
const bandSchema = z.object({ from: z.number(), rows: z.number(), positives: z.number(), meanProbability: z.number() })
export type Band = z.infer<typeof bandSchema>

const resultSchema = scoreSchema.extend({
  ...finishSchema.shape,
  /** It puts held-out rows in their order, beyond luck. Not asked of a yes/no target, nor in time order. */
  ordersRows: z.boolean().optional(),
  name: modelNameSchema,
  skipped: z.null(),
  params: paramsSchema,
  /** `loss` is the mean squared error on the response's scale, the log loss or the deviance. */
  curve: z.array(z.object({ params: paramsSchema, loss: z.number(), se: z.number() })),
  /** Within one standard error of the best score. */
  tiesWithBest: z.boolean(),
  /** How many of the user's columns the final model uses. */
  featureCount: z.int(),
  /** Out-of-fold predictions for the `sample`, before smearing and bounds: in the target's units, or probabilities. */
  predicted: numbers,
  byDate: datedLinesSchema.optional(),
  /** The largest out-of-fold errors among all rows, largest first. */
  worst: z.array(z.object({ row: z.int(), actual: z.number(), predicted: z.number() })),
  /** For a yes/no target: all scored rows, by rising probability. Each whole percent starts a new band. */
  bands: z.array(bandSchema).nullable(),
})

const linearResultSchema = resultSchema.extend({
  kind: z.literal('linear'),
  /** The final model, in the user's units: one estimate for each of the result's terms. */
  intercept: z.number(),
  estimates: numbers,
  /** Terms that tell some rows' outcome for certain. Their estimates predict, but their size means nothing. */
  separating: z.array(z.int()),
  path: pathSchema.nullable(),
  /** Only for OLS and logistic regression, and not after selection. */
  tests: testsSchema.nullable(),
})
export type LinearResult = z.infer<typeof linearResultSchema>

const flexibleResultSchema = resultSchema.extend({
  kind: z.literal('flexible'),
  /** The terms that the final model takes, standardised by their mean and sd. It gives a standardised response. */
  inputs: z.array(z.int()),
  /** What it learned: named arrays of float64, in base64. */
  state: z.record(z.string(), z.string()),
  /** Fewer than the result's rows when it was trained on a sample. */
  trainedOn: z.int(),
  /** How much the held-out mean squared error rises, as a share of itself, when a column is shuffled. Largest first. */
  importance: z.array(z.object({ column: z.string(), rise: z.number(), se: z.number() })),
  /** Of a model that follows the rows in time. */
  findings: timeFindingsSchema.optional(),
})
export type FlexibleResult = z.infer<typeof flexibleResultSchema>

export type ScoredModel = LinearResult | FlexibleResult

const skippedModelSchema = z.object({
  name: modelNameSchema,
  /** `target`: it cannot take this kind. `pending`: its turn has not come. `stopped`: nor will it. */
  skipped: z.enum(['wide', 'target', 'separation', 'failed', 'pending', 'stopped']),
})
export type SkippedModel = z.infer<typeof skippedModelSchema>

export const comparisonSchema = z.object({
  target: z.string(),
  response: responseSchema,
  /** The response's mean, and its standard deviation: the s of the penalty. For a yes/no target, 0 and 1. */
  targetMean: z.number(),
  targetSd: z.number(),
  rows: z.int(),
  folds: z.int(),
  nested: z.boolean(),
  /** How many of the user's columns were on offer. */
  featureCount: z.int(),
  terms: z.array(termSchema),
  models: z.array(z.union([linearResultSchema, flexibleResultSchema, skippedModelSchema])),
  /** What the folds followed. Absent from runs of format 1: see `splitOf`. */
  split: rowSplitSchema.optional(),
  /** Where the user chose to shuffle rows that are in groups or in time: what Lariat would have followed. */
  advisedSplit: rowSplitSchema.optional(),
  /** In time order. Absent from runs of format 1. */
  time: timeSpanSchema.optional(),
  baseline: scoreSchema.extend({ rule: baselineRuleSchema.optional(), perSeries: z.literal(true).optional() }),
  /** Null when no model beats the baseline. */
  recommended: modelNameSchema.nullable(),
  /** The scored rows, or a seeded sample of them when they are many: their positions in the table, targets and any weights. */
  sample: z.object({ rows: numbers, actual: numbers, outOf: z.int(), weights: numbers.optional() }),
  byDate: byDateSchema.optional(),
  notices: z.array(noticeSchema),
  /** For the number columns whose effects are drawn. */
  spreads: z.array(spreadSchema).optional(),
  /** Which columns may be named as drivers. Absent from runs of format 1. */
  standing: standingSchema.optional(),
  /** Added when the comparison is kept as a run. */
  recipe: recipeSchema.optional(),
})
export type Comparison = z.infer<typeof comparisonSchema> & {
  /** The decision tree, unpacked for the window. It is not stored. */
  tree?: TreeNode | null
  /** Likewise, the effects of each model that has some. */
  effects?: Partial<Record<ModelName, ShownEffects>>
}
