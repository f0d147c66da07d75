import { z } from 'zod'
import { preparationStepSchema, strings } from './data'

export const modelNameSchema = z.enum([
  'ols',
  'logistic',
  'ridge',
  'lasso',
  'elastic-net',
  'pcr',
  'pls',
  'lars',
  'stepwise',
  'knn',
  'cart',
  'svr',
  'neural-net',
])

export const parameterValueSchema = z.union([z.number(), z.string()])

/** What the settings and a run's spec both hold. */
export const comparisonChoices = {
  positive: z.string().nullable(),
  logTarget: z.boolean(),
  models: z
    .array(z.looseObject({ name: modelNameSchema, grid: z.record(z.string(), z.array(parameterValueSchema)) }))
    .min(1),
  validation: z.looseObject({
    by: z.enum(['random', 'group', 'column', 'time']),
    column: z.string().nullable(),
    folds: z.int().nullable(),
    seed: z.int32(),
    nested: z.boolean(),
    oneSe: z.boolean(),
  }),
}

export const selectionChoices = {
  topBy: z.enum(['correlation', 'lasso']).optional(),
  oneOfTwins: z.boolean().optional(),
}

export const settingsSchema = z.looseObject({
  ...comparisonChoices,
  preparation: z.array(preparationStepSchema),
  target: z.string().nullable(),
  threshold: z.number().min(0).max(1),
  selection: z.looseObject({
    ...selectionChoices,
    rule: z.enum(['all', 'top', 'manual']),
    top: z.int().positive(),
    ticked: strings,
    amongTicked: z.boolean().optional(),
  }),
  excluded: strings,
  step: z.enum(['data', 'explore', 'select', 'compare', 'predict']),
  exploredFeature: z.string().nullable(),
  exploreTab: z.enum(['target', 'between']),
  shownRun: z.int().nullable(),
  shownModel: modelNameSchema.nullable(),
  compareTab: z.enum(['penalty', 'drivers', 'errors', 'runs']),
})
export type Settings = z.infer<typeof settingsSchema>
