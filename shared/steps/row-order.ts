// What a formula that reads earlier rows follows, and what a run keeps of those rows.
import { z } from 'zod'
import { clockSchema } from '../clock'

/** As in a split in time order. */
export const rowOrderSchema = z.object({
  column: z.string(),
  subperiod: z.string().optional(),
  opening: z.int().optional(),
  series: z.array(z.string()),
})
export type RowOrder = z.infer<typeof rowOrderSchema>

export const historySchema = z.object({
  /** Null where the dates are uneven: a period is then a step from one of a series' moments to its next. */
  clock: clockSchema.nullable(),
  /** For each function of the formula, and each series: its key, its latest moments, and the function's input at each. */
  tails: z.array(
    z.array(z.object({ key: z.string(), moments: z.array(z.number()), values: z.array(z.number().nullable()) })),
  ),
})
export type History = z.infer<typeof historySchema>

export function columnsOfOrder(order: RowOrder | undefined): string[] {
  return order ? [order.column, order.subperiod ?? [], order.series].flat() : []
}
