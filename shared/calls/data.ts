import { z } from 'zod'
import type { PreparationStep } from '../preparation'
import { readingOptionsSchema, type Reading } from '../reading'
import { renameSchema, type Rename } from '../renames'
import { choicesSchema } from '../settings'
import type { TableChanges } from '../table-changes'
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

/** How often a column holds a number that may be a code for "missing". */
export interface CodeCount {
  name: string
  count: number
  /** It lies well outside the column's other values. */
  standsApart: boolean
}

/** Other data that has been read, and what would change if it took the place of the project's. */
export interface Replacement {
  version: string
  renames: Rename[]
  file: string
  /** Once the steps have left theirs out. */
  rows: { before: number; after: number }
  changes: TableChanges
  /** Those that would no longer apply. */
  skippedSteps: PreparationStep[]
  /** The target, or the column of the folds, if the data lacks it. */
  lostColumns: string[]
}

const replacementSchema = z.object({ version: z.string(), renames: z.array(renameSchema) })

const span = (most: number): z.ZodType<{ first: number; count: number }> =>
  z.object({ first: z.int().nonnegative(), count: z.int().positive().max(most) })

/** Those that give a project give null when the user backs out. */
export const dataCalls = {
  'data.page': takes(z.object({ rows: span(500), columns: span(100) })).gives<Page>(),
  'data.histograms': takes(span(100)).gives<Histogram[]>(),
  'data.findCode': takes(z.number()).gives<CodeCount[]>(),
  'data.reading': takes(z.undefined()).gives<Reading & { sourceKept: boolean }>(),
  'data.reread': takes(readingOptionsSchema).gives<ProjectView | null>(),
  /** Goes back to one of the project's `otherVersions`, and to the choices that went with it. */
  'data.restore': takes(z.object({ version: z.string(), choices: choicesSchema })).gives<ProjectView>(),
  /** Reads other data, which then waits to be accepted or dropped. */
  'data.offerReplacement': takes(z.enum(['file', 'clipboard'])).gives<Replacement | null>(),
  'data.previewReplacement': takes(replacementSchema).gives<Replacement>(),
  'data.acceptReplacement': takes(replacementSchema).gives<ProjectView>(),
  'data.dropReplacement': takes(z.undefined()).gives(),
  /** Starts a project from the table on the clipboard. */
  'data.paste': takes(z.undefined()).gives<ProjectView | null>(),
}
