import { z } from 'zod'
import type { ColumnType } from '../dataset'
import { readingOptionsSchema, type Reading } from '../reading'
import { takes } from './define'
import type { ProjectView } from './project'

/** A rectangle of the table. */
export interface Page {
  /** Each row's position in the stored table, from 0. It stays the same when other rows are left out. */
  positions: number[]
  /** By column, then by row. A date is in days since 1970. */
  cells: (number | string | null)[][]
}

export interface Histogram {
  /** Equal bins from the column's smallest value to its largest; or its commonest words, falling. */
  counts: number[]
  words: string[] | null
  /** How many rows were counted: in a long table, a sample. */
  rows: number
}

export interface ColumnChanges {
  came: string[]
  went: string[]
  retyped: { name: string; from: ColumnType; to: ColumnType }[]
}

const span = (most: number): z.ZodType<{ first: number; count: number }> =>
  z.object({ first: z.int().nonnegative(), count: z.int().positive().max(most) })

/** Those that give a project give null when the user backs out. */
export const dataCalls = {
  'data.page': takes(z.object({ rows: span(500), columns: span(100) })).gives<Page>(),
  'data.histograms': takes(span(100)).gives<Histogram[]>(),
  'data.reading': takes(z.undefined()).gives<Reading & { sourceKept: boolean }>(),
  'data.reread': takes(readingOptionsSchema).gives<ProjectView | null>(),
  'data.replace': takes(z.enum(['file', 'clipboard'])).gives<{ view: ProjectView; changes: ColumnChanges } | null>(),
  /** Starts a project from the table on the clipboard. */
  'data.paste': takes(z.undefined()).gives<ProjectView | null>(),
}
