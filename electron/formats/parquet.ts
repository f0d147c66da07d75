import {
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type AsyncBuffer,
  type ColumnData,
  type FileMetaData,
  type RowGroup,
  type SchemaTree,
} from 'hyparquet'
import { compressors } from 'hyparquet-compressors'
import { isFlatColumn } from 'hyparquet/src/schema.js'
import { Fault } from '@shared/fault'
import { LIMITS } from '@shared/reading'
import type { Input } from './input'
import { listedSource, type Batch } from './listed'
import { ColumnCursor, pagesOf, pageOf, type OffsetAt, type Page } from './parquet-column'
import { cellIn, type Cell, type Expected, type Source, type Stretch } from './source'

/** The first batch is the head, so even the widest table's has some rows. */
const BATCH_CELLS = 1_000_000
const MOST_BATCH_ROWS = 16_384

const leafCount = ({ children }: SchemaTree): number => children.reduce((sum, child) => sum + leafCount(child), 0) || 1

/** The library finds a column by its name, which two may share: so each is called by its place. */
function nameByPlace(metadata: FileMetaData, columns: SchemaTree[]): void {
  const owners = columns.flatMap((column, place) => Array<string>(leafCount(column)).fill(String(place)))
  columns.forEach(({ element }, place) => (element.name = String(place)))
  for (const group of metadata.row_groups)
    group.columns.forEach(({ meta_data: chunk }, leaf) => chunk?.path_in_schema.splice(0, 1, owners[leaf]))
}

async function offsetsOf(
  metadata: FileMetaData,
  columns: SchemaTree[],
  { utcTimes }: Expected,
): Promise<(OffsetAt | undefined)[]> {
  const isZoned = columns.map(
    ({ element: { logical_type: type } }) => type?.type === 'TIMESTAMP' && type.isAdjustedToUTC,
  )
  if (!isZoned.includes(true)) return []
  const { zonesOf, offsetsIn } = await import('./zones')
  const zones = utcTimes ? [] : zonesOf(metadata)
  return isZoned.map((zoned, place) => (zoned ? offsetsIn(zones[place] ?? 'UTC') : undefined))
}

function* rowsOf(columns: Stretch[], rows: number): Generator<Cell[]> {
  for (let row = 0; row < rows; row++) yield columns.map((stretch) => cellIn(stretch, row))
}

export async function openParquet(input: Input, expected: Expected): Promise<Source> {
  const { file, size } = input
  const damaged = (error?: unknown): never => {
    throw error instanceof Fault ? error : new Fault('unreadable', 'fault.damagedFile', { file })
  }
  const buffer: AsyncBuffer = {
    byteLength: size,
    slice(start, end = size) {
      const bytes = input.read(start, end - start)
      return (bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes)).buffer as ArrayBuffer
    },
  }
  const metadata = await parquetMetadataAsync(buffer).catch(damaged)
  const schema = parquetSchema(metadata)
  const { children } = schema
  const names = children.map(({ element }) => element.name)
  if (metadata.num_rows > LIMITS.rows) throw new Fault('too-large', 'fault.manyRows', { file, limit: LIMITS.rows })
  if (metadata.row_groups.some((group) => Number(group.num_rows) * names.length > LIMITS.parquetGroupCells))
    throw new Fault('too-large', 'fault.largeGroup', { file, limit: LIMITS.parquetGroupCells })
  if (new Set(names).size < names.length) nameByPlace(metadata, children)
  const offsets = await offsetsOf(metadata, children, expected)

  /** A list or a record is put together from several columns of the file, so it is read whole. */
  async function assembled({ element }: SchemaTree, rowStart: number, rowEnd: number): Promise<Page[]> {
    const chunks: ColumnData[] = []
    const onChunk = (chunk: ColumnData): void => void chunks.push(chunk)
    await parquetRead({ file: buffer, metadata, compressors, rowStart, rowEnd, columns: [element.name], onChunk })
    return chunks.sort((a, b) => a.rowStart - b.rowStart).map(({ columnData }) => pageOf(columnData))
  }

  async function cursorsOf(group: RowGroup, rowStart: number): Promise<ColumnCursor[]> {
    const chunks = new Map(group.columns.map(({ meta_data: chunk }) => [chunk?.path_in_schema[0], chunk]))
    const cursors: ColumnCursor[] = []
    for (const [place, column] of children.entries()) {
      const pages = isFlatColumn([schema, column])
        ? pagesOf(input, chunks.get(column.element.name) ?? damaged(), [schema, column])
        : (await assembled(column, rowStart, rowStart + Number(group.num_rows)).catch(damaged)).values()
      cursors.push(new ColumnCursor(pages, offsets[place]))
    }
    return cursors
  }

  function take(cursors: ColumnCursor[], rows: number): Stretch[] {
    try {
      return cursors.map((cursor) => cursor.take(rows))
    } catch (error) {
      return damaged(error)
    }
  }

  async function* batches(): AsyncGenerator<Batch> {
    const size = Math.min(MOST_BATCH_ROWS, Math.ceil(BATCH_CELLS / names.length))
    let row = 0
    for (const group of metadata.row_groups.filter(({ num_rows: rows }) => rows > 0)) {
      const end = row + Number(group.num_rows)
      const cursors = await cursorsOf(group, row)
      while (row < end) {
        const rows = Math.min(size, end - row)
        const columns = take(cursors, rows)
        row += rows
        yield { rows: rowsOf(columns, rows), byColumn: { columns, rows }, share: row / Number(metadata.num_rows) }
      }
    }
  }
  return listedSource(input, 'parquet', names, batches)
}
