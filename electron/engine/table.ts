import type { Column } from '@shared/dataset'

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
