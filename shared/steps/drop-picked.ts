import { z } from 'zod'
import { t } from '../wording'
import type { StepKind } from './kind'

export const dropPickedSchema = z.object({
  kind: z.literal('drop-picked'),
  /** The reading that the rows were picked in. They mean nothing in another. */
  rowsKey: z.string(),
  /** First and last positions in the stored table, from 0. */
  ranges: z.array(z.tuple([z.int().nonnegative(), z.int().nonnegative()])),
})

export function pickedCount(ranges: readonly (readonly [number, number])[]): number {
  return ranges.reduce((count, [first, last]) => count + last - first + 1, 0)
}

export const dropPicked: StepKind<z.infer<typeof dropPickedSchema>> = {
  describe: ({ ranges }) => t('step.drop-picked', { rows: pickedCount(ranges) }),
  renamed: (step) => step,
}
