import { Fault } from '@shared/fault'
import type { StepOf } from '@shared/preparation'
import { MOST_CHUNK_ROWS } from '../../storage/dataset-schema'
import type { Draft, RowFilter } from '../draft'

export function rowsIn(ranges: StepOf<'drop-picked'>['ranges']): RowFilter {
  return (_, start) => {
    const marks = new Uint8Array(MOST_CHUNK_ROWS)
    for (const [first, last] of ranges) if (last >= start) marks.fill(1, Math.max(0, first - start), last + 1 - start)
    return (row) => marks[row] === 1
  }
}

export function dropPicked({ ranges, rowsKey }: StepOf<'drop-picked'>, draft: Draft): void {
  if (rowsKey !== draft.rowsKey) throw new Fault('bad-option', 'step.fault.otherRows')
  draft.filters.push(rowsIn(ranges))
}
