import { z } from 'zod'
import { t } from '../wording'
import { addColumnSchema, withFormulaRenamed } from './add-column'
import type { StepKind } from './kind'

/** Keeps, or leaves out, the rows where a formula is true. A blank is not true. */
export const whereSchema = addColumnSchema.omit({ name: true }).extend({ kind: z.enum(['keep-where', 'drop-where']) })

export const where: StepKind<z.infer<typeof whereSchema>> = {
  describe: ({ kind, formula }) => t(`step.${kind}`, { formula: formula.replace(/^\s*=\s*/, '') }),
  renamed: withFormulaRenamed,
}
