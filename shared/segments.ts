import { z } from 'zod'
import { compareSpecSchema, type Response } from './comparison'
import type { Notice } from './notice'
import type { RowSplit } from './split'

export const segmentSpecSchema = compareSpecSchema.pick({
  target: true,
  positive: true,
  weights: true,
  features: true,
  exclude: true,
  known: true,
  validation: true,
})
export type SegmentSpec = z.infer<typeof segmentSpecSchema>

/** A blank is neither below a value nor from it on. Among levels, it is null. */
export const conditionSchema = z.union([
  z.object({ column: z.string(), test: z.enum(['below', 'from']), value: z.number() }),
  z.object({
    column: z.string(),
    test: z.enum(['is', 'isNot']),
    levels: z.array(z.union([z.string(), z.number(), z.null()])),
  }),
])
export type Condition = z.infer<typeof conditionSchema>

export interface Segment {
  conditions: Condition[]
  columns: string[]
  /** Of all that have a target. */
  rows: number
  /** How many of them did not suggest the rule. The figures below are measured on that half of the table. */
  confirmedOn: number
  /** In the target's units, or the share of yeses. */
  mean: number
  /** Half of the mean's 95% interval. */
  margin: number
  /** The mean of the rows outside it. */
  others: number
}

export interface Segments {
  target: string
  response: Response
  split: RowSplit
  rows: number
  /** In the order in which they were found: each stands out most, once those before it are allowed for. */
  segments: Segment[]
  notices: Notice[]
}

/** Some of a segment's rows. */
export interface SegmentRows {
  /** The target, the rule's columns, and then the others. */
  columns: string[]
  /** Each with its number in the Data step, and its cells. A date is in days since 1970. */
  rows: { number: number; cells: (number | string | null)[] }[]
}
