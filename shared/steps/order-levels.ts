import { z } from 'zod'
import { formatExact } from '../format'
import { scaleSchema } from '../scales'
import { t } from '../wording'
import type { StepKind } from './kind'

/** `order-levels` puts a column's answers on a scale, or on none if it is empty. `score` turns them into its scores. */
export const orderLevelsSchema = z.object({
  kind: z.enum(['order-levels', 'score']),
  column: z.string(),
  scale: scaleSchema,
})

export const orderLevels: StepKind<z.infer<typeof orderLevelsSchema>> = {
  describe({ kind, column, scale }) {
    if (!scale.length) return t('step.order-levels.none', { column })
    if (kind === 'order-levels')
      return t('step.order-levels', { column, order: scale.map(({ level }) => level).join(' < ') })
    return t('step.score', {
      column,
      scores: scale.map(({ level, score }) => `${level} = ${formatExact(score)}`).join(t('list.separator')),
    })
  },
  renamed: (step, now) => ({
    ...step,
    column: now.column(step.column),
    scale: step.scale.map(({ level, score }) => ({ level: now.level(step.column, level), score })),
  }),
}
