import type { StepOf } from '@shared/preparation'
import type { Draft } from '../draft'

export function renameColumn({ from, to }: StepOf<'rename-column'>, draft: Draft): void {
  draft.rename(from, to)
}
