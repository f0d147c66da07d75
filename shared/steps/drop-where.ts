import { z } from 'zod'
import { formatExact } from '../format'
import { t } from '../wording'
import type { StepKind } from './kind'

const rowTestSchema = z.enum(['below', 'above', 'equal', 'different', 'blank'])
export type RowTest = z.infer<typeof rowTestSchema>

export const dropWhereSchema = z.object({
  kind: z.literal('drop-where'),
  column: z.string(),
  test: rowTestSchema,
  /** A number, a word, or a date as 2024-03-09. */
  value: z.union([z.number(), z.string()]),
})

export const dropWhere: StepKind<z.infer<typeof dropWhereSchema>> = {
  describe: (step) =>
    t('step.drop-where', {
      column: step.column,
      test: t(`test.${step.test}`, { type: typeof step.value === 'string' ? 'date' : 'number' }),
      value: typeof step.value === 'string' ? step.value : formatExact(step.value),
    }).trim(),
  renamed(step, now) {
    const value = typeof step.value === 'string' ? now.level(step.column, step.value) : step.value
    return { ...step, column: now.column(step.column), value }
  },
}
