import { z } from 'zod'
import { t } from '../wording'
import type { StepKind } from './kind'

export const renameColumnSchema = z.object({ kind: z.literal('rename-column'), from: z.string(), to: z.string() })

export const renameColumn: StepKind<z.infer<typeof renameColumnSchema>> = {
  describe: ({ from, to }) => t('step.rename-column', { from, to }),
  renamed: (step, now) => ({ ...step, from: now.column(step.from) }),
  renames: ({ from, to }) => [{ kind: 'column', from, to }],
}
