// Among a few stores, any fact about them shares their differences by luck. Beside the store itself, it says nothing new.
import type { ColumnVerdict } from '@shared/screening'
import { findColumn, holdsWords, type Table } from '../../compute/table'
import { gather, type Layout } from '../../matrix/layout'
import { sampleLayout } from '../../matrix/sample'
import { FEWEST_GROUPS } from '../../validation/detection/repeats'

const SAMPLE_ROWS = 5000

/** Each level has one value, and they differ. */
function isFactOf(levels: Float64Array, values: Float64Array): boolean {
  const byLevel = new Map<number, number>()
  levels.forEach((level, row) => byLevel.set(level, values[row]))
  return values.every((value, row) => Object.is(value, byLevel.get(levels[row]))) && new Set(byLevel.values()).size > 1
}

/** A fact about the levels of a kept category only stands in for it. More levels than these make groups. */
export function withFactsAsStandIns(table: Table, layout: Layout, judged: ColumnVerdict[]): ColumnVerdict[] {
  const columnOf = (name: string): number => findColumn(table)(name)
  const few = judged.filter(({ name, verdict }) => {
    const column = table.columns[columnOf(name)]
    return verdict === 'keep' && holdsWords(column) && Number(column.levelCount) < FEWEST_GROUPS
  })
  if (!few.length) return judged
  const sample = sampleLayout(layout, SAMPLE_ROWS)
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
