import type { Outcomes } from '@shared/yes-no'
import type { Team } from '../team'
import { targetOf } from './target'

/** A target's two values and how often each occurs, or null if it has more. */
export function describeOutcomes({ table }: Team, name: string): Outcomes | null {
  const usual = targetOf(table, { target: name, positive: null })
  const isYesNo = usual.response.kind === 'yes-no'
  const { response, read } = isYesNo
    ? usual
    : targetOf(table, { target: name, positive: String(table.columns[usual.column].max) })
  if (response.kind !== 'yes-no' || response.negative === null) return null
  const rows = [0, 0]
  for (const chunk of table.chunkSizes.keys()) for (const outcome of read(chunk)) if (outcome >= 0) rows[outcome]++
  return {
    values: [
      { label: response.positive, rows: rows[1] },
      { label: response.negative, rows: rows[0] },
    ],
    usual: isYesNo ? response.positive : null,
  }
}
