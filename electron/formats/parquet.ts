import {
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type AsyncBuffer,
  type ColumnData,
  type DecodedArray,
  type FileMetaData,
  type SchemaTree,
} from 'hyparquet'
import { compressors } from 'hyparquet-compressors'
import { Fault } from '@shared/fault'
import { LIMITS } from '@shared/reading'
import type { Input } from './input'
import { cellOfValue, listedSource, type Batch } from './listed'
import { cellIn, MS_PER_DAY, type Cell, type Expected, type Source, type Stretch } from './source'

/** The first batch is the head, so even the widest table's has some rows. */
const BATCH_CELLS = 1_000_000
const MOST_BATCH_ROWS = 16_384

/** A row group is decoded a few columns at a time, in at most this many turns. */
const MOST_TURNS = 32
const CELLS_PER_TURN = 500_000

/** Some rows of a column. */
interface Piece {
  rowStart: number
  values: ArrayLike<unknown>
  /** The values are milliseconds since 1970. */
  areTimes: boolean
}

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

function cellOfTime(time: number, offsetAt?: (time: number) => number): Cell {
  if (Number.isNaN(time)) return ''
  if (!offsetAt) return { day: time / MS_PER_DAY }
  const offset = offsetAt(time)
  return { day: (time + offset * 60_000) / MS_PER_DAY, offset }
}

/** The library boxes each number and date, which takes several times the memory. */
function pieceOf(rowStart: number, values: DecodedArray): Piece {
  const first = Array.isArray(values) ? values.find((value) => value !== null && value !== undefined) : undefined
  const areTimes = first instanceof Date
  if (!areTimes && typeof first !== 'number') return { rowStart, values, areTimes }
  const numbers = new Float64Array(values.length)
  for (let row = 0; row < values.length; row++) {
    const value: unknown = values[row] ?? NaN
    if (areTimes && value instanceof Date) numbers[row] = value.getTime()
    else if (typeof value === 'number' && (!areTimes || Number.isNaN(value))) numbers[row] = value
    // A column of JSON may mix kinds.
    else return { rowStart, values, areTimes: false }
  }
  return { rowStart, values: numbers, areTimes }
}

function cellOf(value: unknown): Cell {
  return typeof value === 'object' && value instanceof Date ? cellOfTime(value.getTime()) : cellOfValue(value)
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
  const { children } = parquetSchema(metadata)
  const names = children.map(({ element }) => element.name)
  const groups = metadata.row_groups.map((group) => Number(group.num_rows))
  if (metadata.num_rows > LIMITS.rows) throw new Fault('too-large', 'fault.manyRows', { file, limit: LIMITS.rows })
  if (groups.some((rows) => rows * names.length > LIMITS.parquetGroupCells))
    throw new Fault('too-large', 'fault.largeGroup', { file, limit: LIMITS.parquetGroupCells })
  if (new Set(names).size < names.length) nameByPlace(metadata, children)
  const keys = children.map(({ element }) => element.name)
  const offsets = await offsetsOf(metadata, children, expected)

  /** The group that was read last, since the first is wanted for the head and then again. */
  let last: { rowStart: number; columns: Piece[][] } | undefined
  async function columnsOf(rowStart: number, rowEnd: number): Promise<Piece[][]> {
    if (last?.rowStart === rowStart) return last.columns
    last = undefined
    const pieces = new Map(keys.map((key) => [key, [] as Piece[]]))
    const onChunk = (chunk: ColumnData): void =>
      void pieces.get(chunk.columnName)?.push(pieceOf(chunk.rowStart, chunk.columnData))
    const turns = Math.min(MOST_TURNS, Math.ceil(((rowEnd - rowStart) * keys.length) / CELLS_PER_TURN))
    for (let at = 0, step = Math.ceil(keys.length / turns); at < keys.length; at += step) {
      const columns = keys.slice(at, at + step)
      await parquetRead({ file: buffer, metadata, compressors, rowStart, rowEnd, columns, onChunk }).catch(damaged)
    }
    last = { rowStart, columns: keys.map((key) => (pieces.get(key) ?? []).sort((a, b) => a.rowStart - b.rowStart)) }
    return last.columns
  }

  function stretchOf(pieces: Piece[], column: number, from: number, to: number): Stretch {
    let at = pieces.findLastIndex((piece) => piece.rowStart <= from)
    const { values, rowStart, areTimes } = pieces[at] ?? damaged()
    const isInOne = to <= (pieces.at(at + 1)?.rowStart ?? Infinity)
    if (isInOne && values instanceof Float64Array && to - rowStart <= values.length && !offsets[column])
      return { values: values.subarray(from - rowStart, to - rowStart), areTimes }
    return {
      cellAt(row) {
        while (at + 1 < pieces.length && pieces[at + 1].rowStart <= from + row) at++
        const piece = pieces[at]
        const value = piece.values[from + row - piece.rowStart]
        if (typeof value === 'string') return value
        return piece.areTimes ? cellOfTime(value as number, offsets[column]) : cellOf(value)
      },
    }
  }

  async function* batches(): AsyncGenerator<Batch> {
    const size = Math.min(MOST_BATCH_ROWS, Math.ceil(BATCH_CELLS / keys.length))
    function* rowsOf(columns: Stretch[], rows: number): Generator<Cell[]> {
      for (let row = 0; row < rows; row++) yield columns.map((stretch) => cellIn(stretch, row))
    }
    let row = 0
    for (const groupRows of groups.filter(Boolean)) {
      const end = row + groupRows
      const group = await columnsOf(row, end)
      while (row < end) {
        const rows = Math.min(size, end - row)
        const columns = group.map((pieces, column) => stretchOf(pieces, column, row, row + rows))
        row += rows
        yield { rows: rowsOf(columns, rows), byColumn: { columns, rows }, share: row / Number(metadata.num_rows) }
      }
    }
  }
  return listedSource(input, 'parquet', names, batches)
}
