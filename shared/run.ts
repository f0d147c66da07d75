import { z } from 'zod'
import { compareSpecSchema, comparisonSchema, modelNameSchema } from './comparison'
import { rowSplitSchema } from './split'

const runSchema = z.object({
  /** ISO date and time. */
  madeAt: z.string(),
  /** The `key` of the dataset that it was made on. */
  dataKey: z.string(),
  /** The name of the file that it was read from. */
  file: z.string().optional(),
  spec: compareSpecSchema,
  result: comparisonSchema,
})
export type Run = z.infer<typeof runSchema>

export const LONGEST_RUN_NAME = 80
export const LONGEST_RUN_NOTE = 2000

/** What the user wrote about a run. */
export const runLabelSchema = z.object({
  name: z.string().max(LONGEST_RUN_NAME),
  note: z.string().max(LONGEST_RUN_NOTE),
})
export type RunLabel = z.infer<typeof runLabelSchema>

/** What acting on a true yes brings, and what acting on any row costs. */
const stakesSchema = z.object({ gain: z.number().positive(), cost: z.number().nonnegative() })
export type Stakes = z.infer<typeof stakesSchema>

/** How the user puts a run to use. */
export const runUseSchema = z.object({
  /** Absent for the recommended one. */
  model: modelNameSchema.optional(),
  /** For a yes/no target: the probability from which a row is called yes. */
  threshold: z.number().min(0).max(1).optional(),
  /** Null takes them away. */
  stakes: stakesSchema.nullish(),
})
export type RunUse = z.infer<typeof runUseSchema>

/** What a list of runs shows, without loading them. The scores are the recommended model's, or else the baseline's. */
export const runSummarySchema = runSchema.omit({ result: true }).extend({
  recommended: modelNameSchema.nullable(),
  rmse: z.number(),
  r2: z.number(),
  logLoss: z.number().nullable(),
  auc: z.number().nullable(),
  deviance: z.number().optional(),
  medianMiss: z.number().optional(),
  featureCount: z.int(),
  /** It ended before every model had finished. */
  stopped: z.boolean(),
  /** The first release made it with its default models, which are fewer than today's. */
  formerDefaults: z.boolean().optional(),
  /** The target's, as it then was. */
  unit: z.string().nullable(),
  rows: z.int(),
  split: rowSplitSchema.optional(),
  ...runUseSchema.shape,
  ...runLabelSchema.partial().shape,
})
export type RunSummary = z.infer<typeof runSummarySchema> & { id: number }
