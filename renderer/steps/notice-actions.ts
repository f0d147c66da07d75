import type { Notice } from '@shared/notice'
import { askingFor } from '@shared/responses'
import type { Choices, Step } from '@shared/settings'
import { t } from '@shared/wording'
import type { NoticeAction } from '../components/notices'
import { useComparison } from '../stores/comparison'
import { useProject } from '../stores/project'
import { addStep } from './data/actions'
import { screeningActions } from './screening-actions'

/** The buttons that deal with a notice about the ranking or a comparison. */
export function useNoticeActions(): (notice: Notice) => NoticeAction[] {
  const project = useProject()
  const comparison = useComparison()

  const goTo = (step: Step, label: string): NoticeAction[] => [{ label, run: () => project.show({ step }) }]
  const runWith = (change: Partial<Choices>, label: string): NoticeAction[] => [
    { label, run: () => comparison.runWith(change) },
  ]

  /** For the likely cause that no model won. */
  function remedyOf({ kind, columns, values = {} }: Notice): NoticeAction[] | undefined {
    const { models } = project.settings
    if (kind === 'odd-rows') return screeningActions({ code: kind, columns, values })
    if (kind === 'curve') {
      const others = models.filter(({ name }) => name !== 'curves')
      return runWith({ models: [...others, { name: 'curves', grid: {} }] }, t('action.tryCurves'))
    }
    if (kind === 'code') {
      const step = { kind: 'blank-code' as const, value: Number(values.value), columns }
      return [{ label: t('action.blankCode'), run: async () => (await addStep(step)) && comparison.run() }]
    }
    if (kind !== 'skewed') return undefined
    return values.canLog === 'true' ? runWith(askingFor('log'), t('action.tryLog')) : goTo('data', t('action.showData'))
  }

  return (notice) => {
    const { selection, validation } = project.settings
    const top = selection.ticked.length
    switch (notice.code) {
      case 'stopped':
        return [{ label: t('action.finish'), run: comparison.run }]
      case 'not-nested':
        return runWith({ validation: { ...validation, nested: true } }, t('action.nest'))
      case 'hand-picked':
        return runWith(
          { selection: { ...selection, rule: 'top', top, topBy: 'correlation' } },
          t('action.useTop', { top }),
        )
      case 'identifier':
      case 'collinear':
      case 'separation':
      case 'wide':
      case 'not-converged':
        return goTo('select', t('action.select'))
      case 'no-signal':
        return remedyOf(notice) ?? goTo('select', t('action.select'))
      case 'failed':
      case 'few-rows':
      case 'sampled':
      case 'same-origin':
        return []
      default:
        return screeningActions(notice) ?? goTo('data', t('action.showData'))
    }
  }
}
