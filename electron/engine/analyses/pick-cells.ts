import type { PickedCells } from '@shared/calls/diagnose'
import type { Executor } from '../compute/executor'
import { findColumn, holdsWords, locateRows } from '../compute/table'

/** Reads only the chunks that hold one of the rows, which are in rising order. */
export function pickCells(
  { table }: Pick<Executor, 'table'>,
  { column, rows }: { column: string; rows: number[] },
): PickedCells {
  const place = findColumn(table)(column)
  const levels = holdsWords(table.columns[place]) ? table.levels(place) : null
  const cells = [...Map.groupBy(locateRows(table, rows), ({ chunk }) => chunk)].flatMap(([chunk, located]) => {
    const values = table.read(place, chunk)
    return located.map(({ row }) => (Number.isNaN(values[row]) ? null : (levels?.[values[row]] ?? values[row])))
  })
  return { column, cells }
}
