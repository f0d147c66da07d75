import {
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type AsyncBuffer,
  type FileMetaData,
  type SchemaTree,
} from 'hyparquet'
import { compressors } from 'hyparquet-compressors'
import { Fault } from '@shared/fault'
import { LIMITS } from '@shared/reading'
import type { Input } from './input'
import { BATCH_ROWS, cellOfValue, listedSource, type Batch } from './listed'
import { MS_PER_DAY, type Cell, type Expected, type Source } from './source'

const leafCount = ({ children }: SchemaTree): number => children.reduce((sum, child) => sum + leafCount(child), 0) || 1

/** The library finds a column by its name, which two may share: so each is called by its place. */
function nameByPlace(metadata: FileMetaData, columns: SchemaTree[]): void {
  const owners = columns.flatMap((column, place) => Array<string>(leafCount(column)).fill(String(place)))
  columns.forEach(({ element }, place) => (element.name = String(place)))
  for (const group of metadata.row_groups)
    group.columns.forEach(({ meta_data: chunk }, leaf) => chunk?.path_in_schema.splice(0, 1, owners[leaf]))
}

/** For each column of instants, the minutes by which its clock is ahead of UTC. */
async function offsetsOf(
  metadata: FileMetaData,
  columns: SchemaTree[],
  { utcTimes }: Expected,
): Promise<(((time: number) => number) | undefined)[]> {
  const isZoned = columns.map(
    ({ element: { logical_type: type } }) => type?.type === 'TIMESTAMP' && type.isAdjustedToUTC,
  )
  if (!isZoned.includes(true)) return []
  const { zonesOf, offsetsIn } = await import('./zones')
  const zones = utcTimes ? [] : zonesOf(metadata)
  return isZoned.map((zoned, place) => (zoned ? offsetsIn(zones[place] ?? 'UTC') : undefined))
}

function cellOf(value: unknown, offsetAt?: (time: number) => number): Cell {
  if (!(value instanceof Date)) return cellOfValue(value)
  const time = value.getTime()
  if (Number.isNaN(time)) return ''
  if (!offsetAt) return { day: time / MS_PER_DAY }
  const offset = offsetAt(time)
  return { day: (time + offset * 60_000) / MS_PER_DAY, offset }
}

export async function openParquet(input: Input, expected: Expected): Promise<Source> {
  const { file, size } = input
  const damaged = (error?: unknown): never => {
    throw error instanceof Fault ? error : new Fault('unreadable', 'fault.damagedFile', { file })
  }
  const buffer: AsyncBuffer = {
    byteLength: size,
    slice: (start, end = size) => new Uint8Array(input.read(start, end - start)).buffer,
  }
  const metadata = await parquetMetadataAsync(buffer).catch(damaged)
  const { children } = parquetSchema(metadata)
  const names = children.map(({ element }) => element.name)
  const groups = metadata.row_groups.map((group) => Number(group.num_rows))
  if (metadata.num_rows > LIMITS.rows) throw new Fault('too-large', 'fault.manyRows', { file, limit: LIMITS.rows })
  if (groups.some((rows) => rows * names.length > LIMITS.parquetGroupCells))
    throw new Fault('too-large', 'fault.largeGroup', { file, limit: LIMITS.parquetGroupCells })
  if (new Set(names).size < names.length) nameByPlace(metadata, children)
  const keys = children.map(({ element }) => element.name)
  const offsets = await offsetsOf(metadata, children, expected)

  /** Rows of one group, read column by column, so that numbers stay in typed arrays. */
  async function* batches(): AsyncGenerator<Batch> {
    let rowStart = 0
    for (const rows of groups.filter(Boolean)) {
      const pieces = new Map(keys.map((key) => [key, [] as { rowStart: number; columnData: ArrayLike<unknown> }[]]))
      const range = { rowStart, rowEnd: rowStart + rows }
      await parquetRead({
        file: buffer,
        metadata,
        compressors,
        ...range,
        onChunk: (chunk) => pieces.get(chunk.columnName)?.push(chunk),
      }).catch(damaged)
      const columns = keys.map((key) => (pieces.get(key) ?? []).sort((a, b) => b.rowStart - a.rowStart))
      const cellsOf = (row: number): Cell[] =>
        columns.map((stack, column) => {
          while (stack.length > 1 && stack[stack.length - 2].rowStart <= row) stack.pop()
          const piece = stack[stack.length - 1] ?? damaged()
          return cellOf(piece.columnData[row - piece.rowStart], offsets[column])
        })
      for (; rowStart < range.rowEnd; rowStart = Math.min(range.rowEnd, rowStart + BATCH_ROWS)) {
        const [from, length] = [rowStart, Math.min(range.rowEnd - rowStart, BATCH_ROWS)]
        const some = Array(length)
          .keys()
          .map((row) => cellsOf(from + row))
        yield { rows: some, share: (from + length) / Number(metadata.num_rows) }
      }
    }
  }
  return listedSource(input, 'parquet', names, batches)
}
