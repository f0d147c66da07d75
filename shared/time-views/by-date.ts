// Held-out rows along their dates. A run keeps these, since it keeps only a sample of its predictions.
import { z } from 'zod'
import { lineSchema, periodsSchema } from './periods'

/** For the whole stretch and, if that is binned, for its latest moments: a line for all rows, then one for each series. */
export const datedLinesSchema = z.array(z.array(lineSchema))
export type DatedLines = z.infer<typeof datedLinesSchema>

export const byDateSchema = z.object({
  stretches: z.array(periodsSchema),
  /** The series that have lines: the largest, if there are too many. Empty if there is only one. */
  names: z.array(z.string()),
  seriesCount: z.int(),
  actual: datedLinesSchema,
  baseline: datedLinesSchema,
})
export type ByDate = z.infer<typeof byDateSchema>
