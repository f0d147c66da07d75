import { Fault } from '@shared/fault'
import type { StepOf } from '@shared/preparation'
import type { Draft } from '../draft'

export function dropPicked({ ranges, rowsKey }: StepOf<'drop-picked'>, draft: Draft): void {
  if (rowsKey !== draft.rowsKey) throw new Fault('bad-option', 'step.fault.otherRows')
  draft.filters.push((_, start) => {
    const ahead = ranges.filter(([, last]) => last >= start)
    return (row) => ahead.some(([first, last]) => start + row >= first && start + row <= last)
  })
}
