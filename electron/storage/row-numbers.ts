import { locateRows } from '../engine/compute/table'
import { openTable, type TableRef } from './table'

/** For each of these rising rows of the prepared table, its number in the grid: its stored position, from 1. */
export function rowNumbersOf(ref: TableRef, rows: readonly number[]): Map<number, number> {
  const table = openTable(ref)
  try {
    return new Map(locateRows(table, rows).map(({ chunk, row }, at) => [rows[at], table.positionOf(chunk, row) + 1]))
  } finally {
    table.close()
  }
}
