import { z } from 'zod'
import type { Column } from '../dataset'
import { addColumnSchema } from '../steps/add-column'
import type { RowOrder } from '../steps/row-order'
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
  /** What a formula's earlier rows would follow. */
  'prepare.order': takes(at).gives<RowOrder | null>(),
  'prepare.preview': takes(
    at.extend(addColumnSchema.pick({ formula: true, over: true }).shape),
  ).gives<FormulaPreview>(),
}
