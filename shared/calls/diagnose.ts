import { z } from 'zod'
import { runLabelSchema, runUseSchema, type RunSummary } from '../run'
import { takes } from './define'

/** A column's cells in some rows. A date is in days since 1970. */
export interface PickedCells {
  column: string
  cells: (number | string | null)[]
}

/** Places in the table as it now is, from 0, and rising. */
const rowsSchema = z.array(z.int().nonnegative()).max(10_000)

export const diagnoseCalls = {
  'errors.cells': takes(z.object({ column: z.string(), rows: rowsSchema })).gives<PickedCells>(),
  /** The numbers that the grid gives these rows. They stay the same when other rows are left out. */
  'errors.rowNumbers': takes(rowsSchema).gives<Map<number, number>>(),
  'runs.label': takes(runLabelSchema.extend({ id: z.int() })).gives<RunSummary[]>(),
  'runs.use': takes(runUseSchema.extend({ id: z.int() })).gives<RunSummary[]>(),
  'runs.delete': takes(z.int()).gives<RunSummary[]>(),
}
