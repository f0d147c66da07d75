import { z } from 'zod'
import { t } from '../wording'
import { dropPickedSchema, pickedCount } from './drop-picked'
import type { StepKind } from './kind'

/** Puts the rows of the project's table number `table` under the others, before any other step is made. */
export const appendSchema = z.object({
  kind: z.literal('append'),
  table: z.int().positive(),
  file: z.string(),
  /** The position of its first row in the whole table, and how many it has. */
  start: z.int().nonnegative(),
  rows: z.int().nonnegative(),
  /** Each column's name in the project's own file, and in this one. */
  pairs: z.array(z.object({ name: z.string(), from: z.string() })),
  /** Its rows, from 0, that equal an earlier one. */
  known: dropPickedSchema.shape.ranges,
  skipsKnown: z.boolean(),
  /** The key of the data that it was added to, which tells the runs that never saw it. */
  after: z.string(),
})
export type Append = z.infer<typeof appendSchema>

export function addedRows({ rows, known, skipsKnown }: Append): number {
  return rows - (skipsKnown ? pickedCount(known) : 0)
}

export const append: StepKind<Append> = {
  describe: (step) =>
    t('step.append', { file: step.file, rows: addedRows(step), skipped: step.rows - addedRows(step) }),
  renamed: (step) => step,
}

/** Where picked rows stand once an append is taken out. Its own rows go with it. */
export function rangesWithout(ranges: Append['known'], { start, rows }: Append): Append['known'] {
  const moved = (position: number): number => (position <= start ? position : Math.max(start, position - rows))
  return ranges
    .map(([first, last]): [number, number] => [moved(first), moved(last + 1) - 1])
    .filter(([first, last]) => first <= last)
}
