import type { Notice } from '@shared/notice'
import type { RowSplit } from '@shared/split'
import { findColumn, type Table } from '../compute/table'
import type { ChosenColumns } from '../matrix/columns'
import type { Layout } from '../matrix/layout'
import { targetLagIn } from './baselines'

/**
 * In time order: without the features that hold values of the target which would not be known so far ahead. If none
 * is left that varies, the date itself is the one feature.
 */
export function featuresInTime(table: Table, layout: Layout, split: RowSplit, chosen: ChosenColumns): ChosenColumns {
  if (split.kind !== 'time') return chosen
  const { ahead = 1 } = split
  const isEarly = (column: number): boolean =>
    ahead > 1 && targetLagIn(table, layout, split, chosen.target.column)([column]) < ahead
  const { early = [], known = [] } = Object.groupBy(chosen.features, (column) => (isEarly(column) ? 'early' : 'known'))
  const [target, ...columns] = [chosen.target.column, ...early].map((column) => table.columns[column].name)
  const notices: Notice[] = early.length ? [{ code: 'too-recent', columns, values: { target } }] : []
  const varies = known
    .map((column) => table.columns[column])
    .some(({ min, max, levelCount, missing }) => min !== max || Number(levelCount) > 1 || missing > 0)
  const features = varies ? known : [...known, findColumn(table)(split.column ?? '')]
  return { ...chosen, features, notices: [...notices, ...chosen.notices] }
}
