import type { Notice } from '@shared/notice'
import type { Choices, Step } from '@shared/settings'
import { t } from '@shared/wording'
import type { NoticeAction } from '../components/notices'
import { useComparison } from '../stores/comparison'
import { useProject } from '../stores/project'
import { screeningActions } from './screening-actions'

/** The buttons that deal with a notice about the ranking or a comparison. */
export function useNoticeActions(): (notice: Notice) => NoticeAction[] {
  const project = useProject()
  const comparison = useComparison()

  const goTo = (step: Step, label: string): NoticeAction[] => [{ label, run: () => project.show({ step }) }]
  const runWith = (change: Partial<Choices>, label: string): NoticeAction[] => [
    { label, run: () => comparison.runWith(change) },
  ]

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
      case 'no-signal':
        return goTo('select', t('action.select'))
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
