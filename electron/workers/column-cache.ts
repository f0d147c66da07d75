import { sharedFloats, sharedIntegers, sum } from '../engine/compute/arrays'
import type { Table } from '../engine/compute/table'

/** A larger table is read from its file on every pass. */
const MOST_CACHED_BYTES = 400e6

/** A table's columns in memory that all threads share. Whoever first needs a chunk reads it in. */
export interface ColumnCache {
  values: Float64Array
  loaded: Int32Array
}

export function cacheFor({ columns, chunkSizes }: Table): ColumnCache | null {
  const cells = columns.length * sum(chunkSizes)
  if (cells * 8 > MOST_CACHED_BYTES) return null
  return { values: sharedFloats(cells), loaded: sharedIntegers(columns.length * chunkSizes.length) }
}

export function withCache(table: Table, cache: ColumnCache | null): Table {
  if (!cache) return table
  const { columns, chunkSizes } = table
  const starts = [0]
  for (const size of chunkSizes) starts.push(starts[starts.length - 1] + size)
  const rows = starts[chunkSizes.length]
  return {
    columns,
    chunkSizes,
    levels: (column) => table.levels(column),
    read(column, chunk) {
      const values = cache.values.subarray(column * rows + starts[chunk], column * rows + starts[chunk + 1])
      const flag = column * chunkSizes.length + chunk
      // Two threads may both read a chunk in: they write the same values.
      if (!Atomics.load(cache.loaded, flag)) {
        values.set(table.read(column, chunk))
        Atomics.store(cache.loaded, flag, 1)
      }
      return values
    },
  }
}
