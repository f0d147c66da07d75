import type { Condition } from '@shared/segments'
import { findColumn, holdsWords, type Table } from '../../compute/table'

function testOf(table: Table, column: number, condition: Condition): (value: number) => boolean {
  if ('value' in condition) {
    const cut = condition.value
    return condition.test === 'below' ? (value) => value < cut : (value) => value >= cut
  }
  const words = holdsWords(table.columns[column]) ? table.levels(column) : null
  const listed = condition.levels.map((level) => (level === null ? NaN : (words?.indexOf(String(level)) ?? level)))
  const wanted = condition.test === 'is'
  return (value) => listed.includes(value) === wanted
}

/** 1 for each of some rows that meets every condition. `read` gives a column's values on those rows. */
export function membersOf(
  table: Table,
  conditions: readonly Condition[],
  rows: number,
  read: (column: number) => Float64Array,
): Uint8Array {
  const members = new Uint8Array(rows).fill(1)
  for (const condition of conditions) {
    const column = findColumn(table)(condition.column)
    const [values, meets] = [read(column), testOf(table, column, condition)]
    for (let row = 0; row < rows; row++) if (members[row] && !meets(values[row])) members[row] = 0
  }
  return members
}
