import { z } from 'zod'
import { targetChoiceSchema } from '../comparison'
import { conditionSchema, segmentSpecSchema, type SegmentRows, type Segments } from '../segments'
import { takes } from './define'

export const MOST_CELLS = 1_000_000

export const segmentCalls = {
  'segments.find': takes(segmentSpecSchema).gives<Segments>(),
  /** The first `rows` of a segment's rows, and the first `columns`. */
  'segments.rows': takes(
    targetChoiceSchema
      .extend({
        conditions: z.array(conditionSchema),
        rows: z.int().positive(),
        columns: z.int().positive(),
      })
      .refine(({ rows, columns }) => rows * columns <= MOST_CELLS),
  ).gives<SegmentRows>(),
}
