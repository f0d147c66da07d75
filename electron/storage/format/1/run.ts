import { z } from 'zod'
import { addedSchema, columnFactsSchema, noticeSchema, readingFactsSchema, strings } from './data'
import { comparisonChoices, modelNameSchema, parameterValueSchema, selectionChoices } from './settings'

const numbers = z.array(z.number())
const figure = z.number().nullable()
const paramsSchema = z.record(z.string(), parameterValueSchema)

export const summarySchema = z.looseObject({
  madeAt: z.string(),
  dataKey: z.string(),
  spec: z.looseObject({
    ...comparisonChoices,
    ...selectionChoices,
    target: z.string(),
    features: strings.nullable(),
    exclude: strings,
    top: z.int().positive().nullable(),
  }),
  recommended: modelNameSchema.nullable(),
  rmse: z.number(),
  r2: z.number(),
  logLoss: figure,
  auc: figure,
  featureCount: z.int(),
  stopped: z.boolean(),
  name: z.string().max(80).optional(),
  note: z.string().max(2000).optional(),
})
export type Summary = z.infer<typeof summarySchema>

const scoreSchema = z.looseObject({
  rmse: z.number(),
  rmseSe: z.number(),
  mae: z.number(),
  r2: z.number(),
  logLoss: figure,
  logLossSe: figure,
  auc: figure,
})

const scoredModelSchema = scoreSchema.extend({
  name: modelNameSchema,
  skipped: z.null(),
  params: paramsSchema,
  curve: z.array(z.looseObject({ params: paramsSchema, loss: z.number(), se: z.number() })),
  tiesWithBest: z.boolean(),
  featureCount: z.int(),
  predicted: numbers,
  worst: z.array(z.looseObject({ row: z.int(), actual: z.number(), predicted: z.number() })),
  bands: z
    .array(z.looseObject({ from: z.number(), rows: z.int(), positives: z.int(), meanProbability: z.number() }))
    .nullable(),
})

const linearModelSchema = scoredModelSchema.extend({
  kind: z.literal('linear'),
  intercept: z.number(),
  estimates: numbers,
  separating: z.array(z.int()),
  path: z
    .looseObject({
      lambdas: numbers,
      intercepts: numbers,
      featureCounts: numbers,
      criteria: z.looseObject({ aic: numbers, bic: numbers }).nullable(),
      lines: z.array(z.looseObject({ term: z.int(), estimates: numbers })),
    })
    .nullable(),
  tests: z
    .looseObject({
      coefficients: z.array(
        z.looseObject({ standardError: figure, ciLow: figure, ciHigh: figure, pValue: figure, vif: figure }),
      ),
      adjustedR2: figure,
      residualSd: figure,
      fStatistic: figure,
      aic: figure,
      bic: figure,
    })
    .nullable(),
})

const flexibleModelSchema = scoredModelSchema.extend({
  kind: z.literal('flexible'),
  inputs: z.array(z.int()),
  state: z.record(z.string(), z.string()),
  trainedOn: z.int(),
  importance: z.array(z.looseObject({ column: z.string(), rise: z.number(), se: z.number() })),
})

const skippedModelSchema = z.looseObject({
  name: modelNameSchema,
  skipped: z.enum(['wide', 'target', 'separation', 'failed', 'pending', 'stopped']),
})

export const resultSchema = z.looseObject({
  target: z.string(),
  response: z.union([
    z.looseObject({ kind: z.enum(['amount', 'log']) }),
    z.looseObject({ kind: z.literal('yes-no'), positive: z.string(), negative: z.string().nullable() }),
  ]),
  targetMean: z.number(),
  targetSd: z.number(),
  rows: z.int(),
  folds: z.int(),
  nested: z.boolean(),
  featureCount: z.int(),
  terms: z.array(
    z.looseObject({
      name: z.string(),
      column: z.string(),
      level: z.string().nullable(),
      reference: z.string().nullable(),
      mean: z.number(),
      sd: z.number(),
      min: z.number(),
      max: z.number(),
    }),
  ),
  models: z.array(z.union([linearModelSchema, flexibleModelSchema, skippedModelSchema])),
  baseline: scoreSchema,
  recommended: modelNameSchema.nullable(),
  sample: z.looseObject({ rows: numbers, actual: numbers, outOf: z.int() }),
  notices: z.array(noticeSchema),
  recipe: z
    .looseObject({
      inputs: z.array(columnFactsSchema.extend({ codes: numbers })),
      added: z.array(addedSchema),
      reading: readingFactsSchema,
      missing: strings,
    })
    .optional(),
})
export type Result = z.infer<typeof resultSchema>
