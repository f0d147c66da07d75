import type { Curve } from '@shared/correlation'
import type { Notice } from '@shared/notice'
import { addColumnStep } from '@shared/steps/add-column'
import { withDerived, type Choices } from '@shared/settings'
import { t } from '@shared/wording'
import type { NoticeAction } from '../components/notices'
import { useComparison } from '../stores/comparison'
import { useProject } from '../stores/project'

type Remedy = NonNullable<Curve['remedy']>

/** Adds squares and logarithms, ticked if their columns are. */
export function straighten(remedies: [column: string, remedy: Remedy][]): void {
  const project = useProject()
  const { preparation, selection } = project.settings
  const added = remedies.map(([column, remedy]) => addColumnStep(remedy, [column], project.dataset.columns))
  const ticked = added.flatMap((step) =>
    step.kind === 'add-column' && selection.ticked.includes(step.of[0]) ? step.name : [],
  )
  void project.choose({
    preparation: [...preparation, ...added],
    selection: { ...selection, ticked: [...selection.ticked, ...ticked] },
  })
}

/** The choices that leave some columns out, whatever the rule. */
export function without(columns: string[]): Pick<Choices, 'excluded' | 'selection'> {
  const { excluded, selection, preparation } = useProject().settings
  const gone = withDerived(columns, preparation)
  return {
    excluded: [...new Set([...excluded, ...columns])],
    selection: { ...selection, ticked: selection.ticked.filter((name) => !gone.includes(name)) },
  }
}

/** The buttons of the notices that screening gives; none for any other. */
export function screeningActions({ code, kind, columns, values = {} }: Notice): NoticeAction[] | undefined {
  const project = useProject()
  const { step, selection, validation, known } = project.settings
  const count = columns.length
  const choose = (change: Partial<Choices>, label: string): NoticeAction[] => [
    { label, run: () => (step === 'compare' ? useComparison().runWith(change) : project.choose(change)) },
  ]
  const show = (label: string): NoticeAction[] => [
    { label, run: () => project.show({ step: 'explore', exploreTab: 'target', exploredFeature: columns[0] }) },
  ]
  switch (code) {
    case 'leak':
      if (kind === 'out') return choose({ known: [...new Set([...known, ...columns])] }, t('action.known', { count }))
      return choose(
        kind === 'known' && selection.rule !== 'manual'
          ? { known: known.filter((name) => !columns.includes(name)) }
          : without(columns),
        t(step === 'compare' ? 'action.runWithout' : 'action.leaveOut', { count }),
      )
    case 'redundant':
      return selection.oneOfTwins
        ? []
        : choose({ selection: { ...selection, oneOfTwins: true } }, t('action.oneOfTwins'))
    case 'repeating-key':
      if (validation.by === 'group') return []
      return choose(
        { validation: { ...validation, by: 'group', column: columns[0], folds: null } },
        t('action.groupFolds'),
      )
    case 'dated':
      return choose(
        { validation: { ...validation, by: 'time', column: columns[0], folds: null } },
        t('action.timeFolds'),
      )
    case 'odd-rows':
      return show(t('action.showRows', { count: values.rowCount }))
    case 'curved': {
      if (kind === 'faint') return []
      const remedies = (['square', 'log'] as const).flatMap((remedy) =>
        (values[remedy] as string[]).map((column): [string, Remedy] => [column, remedy]),
      )
      if (!remedies.length) return show(t('action.showCurve'))
      const [[, first]] = remedies
      const added = remedies.length === count && remedies.every(([, remedy]) => remedy === first) ? first : 'some'
      return [{ label: t(`action.add.${added}`, { count: remedies.length }), run: () => straighten(remedies) }]
    }
    default:
      return undefined
  }
}
