import { hasManyAnswers } from '@shared/target'
import type { Outcomes } from '@shared/yes-no'
import type { Executor } from '../compute/executor'
import { findColumn } from '../compute/table'
import { targetOf } from '../families/target'

/** A target's two values, or null if it has more. */
export function describeOutcomes({ table }: Executor, name: string): Outcomes | null {
  if (hasManyAnswers(table.columns[findColumn(table)(name)])) return null
  const usual = targetOf(table, { target: name, positive: null })
  const isYesNo = usual.response.kind === 'yes-no'
  const { response } = isYesNo
    ? usual
    : targetOf(table, { target: name, positive: String(table.columns[usual.column].max) })
  if (response.kind !== 'yes-no' || response.negative === null) return null
  return { values: [response.positive, response.negative], usual: isYesNo ? response.positive : null }
}
