import { z } from 'zod'
import { chosenTypesSchema } from './column-type'

export const LIMITS = {
  rows: 100_000_000,
  columns: 200_000,
  cellLength: 1_000_000,
  rowBytes: 32_000_000,
  /** Also of a gzip or zip file. */
  unpackedWorkbookBytes: 500_000_000,
  /** Of a file that is read whole, and swells in memory: one JSON document, or a web page. */
  documentBytes: 200_000_000,
  workbookCells: 50_000_000,
  parquetGroupCells: 100_000_000,
  /** A source up to this size is copied into the project, so that it can be read again in another way. */
  keptSourceBytes: 20_000_000,
}

export const decimalSchema = z.enum(['.', ','])
export type Decimal = z.infer<typeof decimalSchema>

export const dateOrderSchema = z.enum(['day-first', 'month-first'])
export type DateOrder = z.infer<typeof dateOrderSchema>

/** How the user overrules the reading of a file. What is left out is worked out from the file. */
export const readingOptionsSchema = z.object({
  sheet: z.string().optional(),
  /** The line or spreadsheet row of the column names, from 1; 0 when there are none. */
  headerRow: z.int().nonnegative().optional(),
  separator: z
    .string()
    .regex(/^[\t !#-/:-@[-`{-~]$/)
    .optional(),
  encoding: z.string().optional(),
  decimal: decimalSchema.optional(),
  dateOrder: dateOrderSchema.optional(),
  /** More spellings of "missing". */
  missing: z.array(z.string()).optional(),
  types: chosenTypesSchema.optional(),
  /** Lines under the header that hold data, though they look like totals or notes. */
  keepRows: z.array(z.int()).optional(),
  /** Leaves out the rows that a sheet hides. */
  skipHidden: z.boolean().optional(),
  /** For a file to predict: takes its figures as they stand, though their unit is not the model's. */
  anyUnit: z.boolean().optional(),
})
export type ReadingOptions = z.infer<typeof readingOptionsSchema>

const asideRowSchema = z.object({
  line: z.int(),
  reason: z.enum(['title', 'units', 'header', 'total', 'note', 'below']),
  text: z.string(),
})
export type AsideRow = z.infer<typeof asideRowSchema>

/** How a file was read. A choice that its format does not offer is null. */
export const readingSchema = z.object({
  /** The file's name, without its folder. */
  file: z.string(),
  format: z.enum(['delimited', 'workbook', 'parquet', 'json', 'spss']),
  options: readingOptionsSchema,
  sheets: z.array(z.string()),
  sheet: z.string().nullable(),
  separator: z.string().nullable(),
  encoding: z.string().nullable(),
  headerRow: z.int().nullable(),
  decimal: decimalSchema,
  dateOrder: dateOrderSchema,
  /** The first of the rows that were set aside, empty ones apart. */
  asideRows: z.array(asideRowSchema),
  asideCount: z.int(),
  /** The commonest spellings that were read as missing. */
  missingSpellings: z.array(z.object({ text: z.string(), count: z.int() })),
  /** Parquet's zoned times were taken as their clock showed them. Without it they were in UTC, and must stay so. */
  localTimes: z.boolean().optional(),
  /** The same for two readings of one file. */
  sourceKey: z.string(),
  /** The same for two readings that give the same rows in the same order. */
  rowsKey: z.string(),
})
export type Reading = z.infer<typeof readingSchema>
