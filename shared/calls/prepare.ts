import { z } from 'zod'
import type { Column } from '../dataset'
import { addColumnSchema } from '../steps/add-column'
import { takes } from './define'

/** What a formula makes of the first rows. */
export interface FormulaPreview {
  /** The first few of the columns that it names, and then its result. */
  columns: Column[]
  /** By row. A date is in days since 1970. */
  cells: (number | string | null)[][]
  /** Of the `rows` that were tried: how many are blank, and how many are true. */
  tried: { rows: number; blank: number; true: number }
}

/** Each is about the table as the steps before `place` leave it. */
const at = z.object({ place: z.int().nonnegative() })

export const prepareCalls = {
  'prepare.columns': takes(at).gives<Column[]>(),
  'prepare.levels': takes(at.extend({ column: z.string() })).gives<string[]>(),
  'prepare.preview': takes(at.extend({ formula: addColumnSchema.shape.formula })).gives<FormulaPreview>(),
}
