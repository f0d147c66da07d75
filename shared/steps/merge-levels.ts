import { z } from 'zod'
import { t } from '../wording'
import type { StepKind } from './kind'

/** Gives levels other names, all at once. Several may get one name, and those that get '' become blanks. */
export const mergeLevelsSchema = z.object({
  kind: z.literal('merge-levels'),
  column: z.string(),
  changes: z.array(z.object({ from: z.string(), to: z.string() })),
})

export const mergeLevels: StepKind<z.infer<typeof mergeLevelsSchema>> = {
  describe({ column, changes }) {
    const groups = [...Map.groupBy(changes, ({ to }) => to)].map(([to, group]) =>
      t(to ? 'step.merge-levels.into' : 'step.merge-levels.blank', {
        from: group.map(({ from }) => t('quote', { text: from })),
        count: group.length,
        to,
      }),
    )
    return t('step.merge-levels', { column, changes: groups.join(t('list.separator')) })
  },
  renamed: (step, now) => ({
    ...step,
    column: now.column(step.column),
    changes: step.changes.map(({ from, to }) => ({ from: now.level(step.column, from), to })),
  }),
  renames: ({ column, changes }) => changes.flatMap(({ from, to }) => (to ? { kind: 'level', column, from, to } : [])),
}
