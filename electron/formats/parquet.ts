import { parquetMetadataAsync, parquetRead, parquetSchema, type AsyncBuffer } from 'hyparquet'
import { compressors } from 'hyparquet-compressors'
import { Fault } from '@shared/fault'
import { LIMITS } from '@shared/reading'
import { keptCopy, type Input } from './input'
import { breathe, isHeadFull, MS_PER_DAY, type Cell, type Row, type Source } from './source'

function cellOf(value: unknown): Cell {
  if (typeof value === 'number') return Number.isFinite(value) ? value : ''
  if (typeof value === 'string') return value
  if (value === null || value === undefined) return ''
  if (typeof value === 'bigint') return Number(value)
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE'
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : { day: value.getTime() / MS_PER_DAY }
  if (value instanceof Uint8Array) return Buffer.from(value).toString('hex')
  return JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? String(item) : item))
}

export async function openParquet(input: Input): Promise<Source> {
  const { file, size } = input
  const damaged = (): never => {
    throw new Fault('unreadable', 'fault.damagedFile', { file })
  }
  const buffer: AsyncBuffer = {
    byteLength: size,
    slice: (start, end = size) => new Uint8Array(input.read(start, end - start)).buffer,
  }
  const metadata = await parquetMetadataAsync(buffer).catch(damaged)
  const names = parquetSchema(metadata).children.map(({ element }) => element.name)
  const groups = metadata.row_groups.map((group) => Number(group.num_rows))
  if (metadata.num_rows > LIMITS.rows) throw new Fault('too-large', 'fault.manyRows', { file, limit: LIMITS.rows })
  if (groups.some((rows) => rows * names.length > LIMITS.parquetGroupCells))
    throw new Fault('too-large', 'fault.largeGroup', { file, limit: LIMITS.parquetGroupCells })

  /** Rows of one group, read column by column, so that numbers stay in typed arrays. */
  async function* batches(): AsyncGenerator<Iterable<Row>> {
    let rowStart = 0
    for (const rows of groups) {
      const pieces = new Map(names.map((name) => [name, [] as { rowStart: number; columnData: ArrayLike<unknown> }[]]))
      const range = { rowStart, rowEnd: rowStart + rows }
      if (rows)
        await parquetRead({
          file: buffer,
          metadata,
          compressors,
          ...range,
          onChunk: (chunk) => pieces.get(chunk.columnName)?.push(chunk),
        }).catch(damaged)
      const columns = names.map((name) => (pieces.get(name) ?? []).sort((a, b) => b.rowStart - a.rowStart))
      yield (function* () {
        for (let row = range.rowStart; row < range.rowEnd; row++) {
          const cells = columns.map((stack) => {
            while (stack.length > 1 && stack[stack.length - 2].rowStart <= row) stack.pop()
            const piece = stack[stack.length - 1] ?? damaged()
            return cellOf(piece.columnData[row - piece.rowStart])
          })
          yield { line: row + 2, cells }
        }
      })()
      rowStart += rows
    }
  }

  const header: Row = { line: 1, cells: names }
  const head = [header]
  for (const row of (await batches().next()).value ?? [])
    if (isHeadFull(head.push(row), head.length * names.length)) break

  return {
    about: { format: 'parquet', sheets: [], sheet: null, separator: null, encoding: null },
    head,
    strict: true,
    async feed(sink, report) {
      for await (const batch of batches())
        for (const row of batch) {
          sink.add(row)
          if (row.line % 4096) continue
          report(row.line / Number(metadata.num_rows))
          await breathe()
        }
    },
    copy: () => keptCopy(input),
  }
}
