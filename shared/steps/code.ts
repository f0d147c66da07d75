import { z } from 'zod'
import { formatExact } from '../format'
import { t } from '../wording'
import type { StepKind } from './kind'

/** The two answers to a suspected code such as −200. They go by the columns' names in the file. */
export const codeSchema = z.object({
  kind: z.enum(['blank-code', 'keep-code']),
  value: z.number(),
  columns: z.array(z.string()),
})

export const code: StepKind<z.infer<typeof codeSchema>> = {
  describe: ({ kind, value, columns }) => t(`step.${kind}`, { value: formatExact(value), columns }),
  renamed: (step, now) => ({ ...step, columns: step.columns.map(now.column) }),
}
