import { z } from 'zod'
import { columnTypeSchema } from './column-type'
import type { FaultData } from './fault'
import { noticeSchema } from './notice'
import { scaleSchema } from './scales'
import { foldWord } from './words'

export { foldWord }

export { columnTypeSchema }
export type ColumnType = z.infer<typeof columnTypeSchema>

export const columnSchema = z.object({
  name: z.string(),
  type: columnTypeSchema,
  missing: z.int().nonnegative(),
  /** For numbers, and dates as days since 1970. */
  min: z.number().nullable(),
  max: z.number().nullable(),
  mean: z.number().nullable(),
  /** How many different words a category or a text column holds. */
  levelCount: z.int().nullable(),
  identifier: z.boolean(),
  /** As the file shows it: "€", "%", "kg". */
  unit: z.string().nullable(),
  /** The cells were written as percentages, and are held as shares of 1. */
  percent: z.boolean().optional(),
  /** In a column of two answers: the spellings, such as NA, that were read as blanks. */
  blankWords: z.array(z.string()).optional(),
  /** In a number column: the periods that were written as words, such as Jan, each with its number. */
  labels: z.array(z.tuple([z.string(), z.number()])).optional(),
  /** The order of a category's answers. Empty where the user took it away. */
  scale: scaleSchema.optional(),
  /** For answers that were turned into scores: the lowest and the highest that there are. */
  scores: z.object({ min: z.number(), max: z.number() }).optional(),
  /** For a column that a step renamed: its name in the file. */
  source: z.string().optional(),
  /** For a column that a join brought: its table. */
  joinedFrom: z.string().optional(),
  /** For a column that a step added: the file's columns that it is worked out from. */
  madeFrom: z.array(z.string()).optional(),
  /** And those of which it reads only values that are at least `lag` periods old. */
  madeFromEarlier: z.array(z.object({ column: z.string(), lag: z.int() })).optional(),
})
export type Column = z.infer<typeof columnSchema>

/** The table as the user sees it, without its rows. */
export const datasetSchema = z.object({
  /** Changes whenever a value or a row does, so that a result can tell whether it is still current. */
  key: z.string(),
  rows: z.int().nonnegative(),
  columns: z.array(columnSchema),
  notices: z.array(noticeSchema),
  /** The places of the preparation steps that do not apply to this data. */
  skippedSteps: z.array(z.int()).optional(),
  /** Why each of them does not. */
  stepFaults: z.array(z.custom<FaultData>()).optional(),
})
export type Dataset = z.infer<typeof datasetSchema>

/** Days since 1970 as 2024-03-09, with the time of day if there is one. */
export function isoDate(day: number): string {
  const date = new Date(Math.round(day * 86_400) * 1000)
  if (Number.isNaN(date.getTime())) return ''
  return date
    .toISOString()
    .replace(/T00:00:00.000Z|(:00)?.000Z/, '')
    .replace('T', ' ')
}

const YES = /^(1(?:[.,]0+)?|true|t|yes|y|vrai|oui|wahr|ja|verdadero|sí|si|vero|waar)$/
const NO = /^(0(?:[.,]0+)?|false|f|no|n|faux|non|falsch|nein|falso|onwaar|nee)$/

/** What a word says, if it is one of the ways that people and programs write yes or no. */
export function flagOf(word: string): boolean | undefined {
  const folded = foldWord(word)
  return YES.test(folded) ? true : NO.test(folded) ? false : undefined
}

/** The unit to write after a column's values. Percentages are held as shares of 1, so they have none. */
export function unitOf(column: Pick<Column, 'unit' | 'percent'> | undefined): string | null {
  return column && !column.percent ? column.unit : null
}
