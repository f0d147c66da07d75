// Objects are loose throughout format 1, so that their types let a migration add fields.
import { z } from 'zod'

export const strings = z.array(z.string())

export const addedSchema = z.looseObject({
  name: z.string(),
  formula: z.enum(['log', 'square', 'product', 'ratio', 'year', 'month', 'weekday']),
  of: strings,
  levels: strings,
})

export const preparationStepSchema = z.discriminatedUnion('kind', [
  addedSchema.extend({ kind: z.literal('add-column') }),
  z.looseObject({
    kind: z.literal('drop-where'),
    column: z.string(),
    test: z.enum(['below', 'above', 'equal', 'different', 'blank']),
    value: z.union([z.number(), z.string()]),
  }),
  z.looseObject({
    kind: z.literal('drop-picked'),
    rowsKey: z.string(),
    ranges: z.array(z.tuple([z.int().nonnegative(), z.int().nonnegative()])),
  }),
  z.looseObject({ kind: z.enum(['blank-code', 'keep-code']), value: z.number(), columns: strings }),
])

export const noticeSchema = z.looseObject({
  code: z.string(),
  kind: z.string().optional(),
  columns: strings,
  values: z.record(z.string(), z.union([z.string(), z.number(), strings])).optional(),
  quotes: z.array(z.looseObject({ text: z.string(), count: z.int().optional() })).optional(),
  steps: z.array(preparationStepSchema).optional(),
})
export type Notice = z.infer<typeof noticeSchema>

const columnTypeSchema = z.enum(['number', 'category', 'date', 'text'])

/** What a run's recipe keeps of a column. */
export const columnFactsSchema = z.looseObject({
  name: z.string(),
  type: columnTypeSchema,
  missing: z.int().nonnegative(),
  min: z.number().nullable(),
  max: z.number().nullable(),
  mean: z.number().nullable(),
  unit: z.string().nullable(),
  percent: z.boolean().optional(),
})

export const datasetSchema = z.looseObject({
  key: z.string(),
  rows: z.int().nonnegative(),
  columns: z.array(
    columnFactsSchema.extend({ levelCount: z.int().nullable(), identifier: z.boolean(), madeFrom: strings.optional() }),
  ),
  notices: z.array(noticeSchema),
  skippedSteps: z.array(z.int()).optional(),
})
export type Dataset = z.infer<typeof datasetSchema>

export const layoutSchema = z.looseObject({
  chunkSizes: z.array(z.int().positive().max(16_384)),
  slots: z.array(z.int().nonnegative()),
})

const decimalSchema = z.enum(['.', ','])
const dateOrderSchema = z.enum(['day-first', 'month-first'])

/** What a run's recipe keeps of the reading. */
export const readingFactsSchema = z.looseObject({
  sheet: z.string().nullable(),
  separator: z.string().nullable(),
  decimal: decimalSchema,
  dateOrder: dateOrderSchema,
  sourceKey: z.string(),
})

export const readingSchema = readingFactsSchema.extend({
  file: z.string(),
  format: z.enum(['delimited', 'workbook', 'parquet']),
  options: z.looseObject({
    sheet: z.string().optional(),
    headerRow: z.int().nonnegative().optional(),
    separator: z
      .string()
      .regex(/^[\t !#-/:-@[-`{-~]$/)
      .optional(),
    encoding: z.string().optional(),
    decimal: decimalSchema.optional(),
    dateOrder: dateOrderSchema.optional(),
    missing: strings.optional(),
    types: z.array(z.looseObject({ column: z.string(), type: columnTypeSchema })).optional(),
    keepRows: z.array(z.int()).optional(),
  }),
  sheets: strings,
  encoding: z.string().nullable(),
  headerRow: z.int().nullable(),
  asideRows: z.array(
    z.looseObject({
      line: z.int(),
      reason: z.enum(['title', 'units', 'header', 'total', 'note', 'below']),
      text: z.string(),
    }),
  ),
  asideCount: z.int(),
  missingSpellings: z.array(z.looseObject({ text: z.string(), count: z.int() })),
  rowsKey: z.string(),
})
export type Reading = z.infer<typeof readingSchema>
