import type { Notice } from '@shared/notice'
import type { PreparationStep } from '@shared/preparation'

/** The steps that stand until the user answers. The first release's notices have no kind, and blank nothing. */
export function assumedSteps(notices: readonly Notice[]): PreparationStep[] {
  return notices.flatMap(({ code, kind, columns, values }) =>
    code === 'sentinel' && kind === 'blank' ? { kind: 'blank-code', value: Number(values?.value), columns } : [],
  )
}
