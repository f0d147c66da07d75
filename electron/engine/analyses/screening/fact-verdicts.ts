import type { ColumnVerdict } from '@shared/screening'
import { findColumn, type Table } from '../../compute/table'
import { gather, type Layout } from '../../matrix/layout'
import { sampleLayout } from '../../matrix/sample'
import { FACT_ROWS, hasFewLevels, isFactOf } from '../level-facts'

/** A fact about the levels of a kept category says nothing new beside it, and only stands in for it. */
export function withFactsAsStandIns(table: Table, layout: Layout, judged: ColumnVerdict[]): ColumnVerdict[] {
  const columnOf = findColumn(table)
  const few = judged.filter(({ name, verdict }) => verdict === 'keep' && hasFewLevels(table, columnOf(name)))
  if (!few.length) return judged
  const sample = sampleLayout(layout, FACT_ROWS.sample)
  const owners = few.map(({ name }) => ({ name, levels: gather(table, sample, columnOf(name)) }))
  return judged.map((column) => {
    if (column.standsInFor) return column
    const values = gather(table, sample, columnOf(column.name))
    const isOwner = owners.some(({ name }) => name === column.name)
    const owner = owners.find(({ levels }) => isFactOf(levels, values) && !(isOwner && isFactOf(values, levels)))
    return owner
      ? { ...column, verdict: 'stand-in', standsInFor: owner.name, isFact: true, togetherWith: undefined }
      : column
  })
}
