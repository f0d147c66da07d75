// What a run in time order records of its rows, and what its model of a series found.
import { z } from 'zod'
import { clockSchema } from './clock'

/** A moment is a value of the split's column; with a `subperiod`, as `withSubperiod` gives it. */
export const timeSpanSchema = z.object({
  clock: clockSchema,
  first: z.number(),
  last: z.number(),
  /** The most periods ahead that a fold predicted. */
  horizon: z.int(),
  /** Each with its value in each of the split's `series` columns, and its last moment. Of very many, the longest. */
  series: z.array(z.object({ key: z.array(z.union([z.string(), z.number(), z.null()])), last: z.number() })),
})
export type TimeSpan = z.infer<typeof timeSpanSchema>

/** The length of time after which a pattern repeats. */
const seasonSchema = z.enum(['day', 'week', 'month', 'year'])
export type Season = z.infer<typeof seasonSchema>

/** An effect starts `lag` periods later, and keeps `rate` of itself from each period to the next. */
const delaySchema = z.object({ lag: z.int(), rate: z.number() })
export type Delay = z.infer<typeof delaySchema>

export const timeFindingsSchema = z.object({
  /** The parts multiply, though the target is an amount. */
  multiplies: z.boolean(),
  /** The level moves, so forecasts start from its latest value. */
  wanders: z.boolean(),
  /** For each period, on the scale on which the parts add up. Null if there is none. */
  trend: z.number().nullable(),
  seasons: z.array(seasonSchema),
  /** `alsoAtOnce`: the column has an effect of its own in the same period. */
  delays: z.array(delaySchema.extend({ column: z.string(), alsoAtOnce: z.boolean() })),
})
export type TimeFindings = z.infer<typeof timeFindingsSchema>
