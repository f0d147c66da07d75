import type { Column } from '@shared/dataset'
import { Fault } from '@shared/fault'
import { sum } from './arrays'

/** The engine's only view of the data: columns that are read chunk by chunk, so that they need not fit in memory. */
export interface Table {
  readonly columns: readonly Column[]
  /** The number of rows in each chunk. All columns are cut at the same rows. */
  readonly chunkSizes: readonly number[]
  /** Numbers, dates as days since 1970, or positions in `levels` for words. A blank is NaN. Never write to it. */
  read(column: number, chunk: number): Float64Array
  /** The words of a category or text column. */
  levels(column: number): readonly string[]
}

export function findColumn({ columns }: Pick<Table, 'columns'>): (name: string) => number {
  const positions = new Map(columns.map((column, position) => [column.name, position]))
  return (name) => {
    const position = positions.get(name)
    if (position !== undefined) return position
    throw new Fault('unknown-column', 'fault.unknownColumn', { column: name, columns: [...positions.keys()] })
  }
}

export function holdsWords({ type }: Column): boolean {
  return type === 'category' || type === 'text'
}

export function readWhole(table: Table, read: (chunk: number) => Float64Array): Float64Array {
  const values = new Float64Array(sum(table.chunkSizes))
  let start = 0
  table.chunkSizes.forEach((size, chunk) => {
    values.set(read(chunk), start)
    start += size
  })
  return values
}

export function readColumn(table: Table, column: number): Float64Array {
  return readWhole(table, (chunk) => table.read(column, chunk))
}

/** The chunk of each of these rising rows, and its place there. Rows past the table's end are left out. */
export function locateRows({ chunkSizes }: Table, rows: readonly number[]): { chunk: number; row: number }[] {
  let [chunk, start] = [0, 0]
  return rows.flatMap((row) => {
    while (row >= start + chunkSizes[chunk]) start += chunkSizes[chunk++]
    return chunk < chunkSizes.length ? [{ chunk, row: row - start }] : []
  })
}
