import type { Reading } from '@shared/reading'
import { keptCopy, type Input } from './input'
import { yieldToEventLoop, isHeadFull, type Cell, type Row, type Source, type Stretch } from './source'

const BATCH_ROWS = 4096

export interface Batch {
  rows: Iterable<Cell[]>
  /** The same rows, where the format holds them so. */
  byColumn?: { columns: Stretch[]; rows: number }
  /** How much of the file has been read with it. */
  share: number
}

/** A source whose format itself names the columns, so that there is no table to look for. */
export async function listedSource(
  input: Input,
  format: Reading['format'],
  names: string[],
  batches: () => AsyncIterable<Batch> | Iterable<Batch>,
): Promise<Source> {
  const head: Row[] = [{ line: 1, cells: names }]
  for await (const { rows } of batches()) {
    for (const cells of rows)
      if (isHeadFull(head.push({ line: head.length + 1, cells }), head.length * names.length)) break
    if (head.length > 1) break
  }
  return {
    about: { format, sheets: [], sheet: null, separator: null, encoding: null },
    head,
    strict: true,
    async feed(sink, report) {
      let line = 1
      for await (const { rows, byColumn, share } of batches()) {
        if (byColumn && sink.addColumns) sink.addColumns(byColumn.columns, byColumn.rows)
        else for (const cells of rows) sink.add({ line: ++line, cells })
        report(share)
        await yieldToEventLoop()
      }
    },
    copy: () => keptCopy(input),
  }
}

/** Rows that are in memory already. */
export function* inBatches<Item>(items: Item[], cellsOf: (item: Item) => Cell[]): Generator<Batch> {
  for (let at = 0; at < items.length; at += BATCH_ROWS)
    yield { rows: items.slice(at, at + BATCH_ROWS).map(cellsOf), share: Math.min(1, (at + BATCH_ROWS) / items.length) }
}

/** Undefined for what is no number, or so long that it would lose its last digits, here or in a spreadsheet. */
export function numberOfValue(value: unknown): number | undefined {
  if (typeof value === 'number') return value
  const number = typeof value === 'bigint' ? Number(value) : Infinity
  return Math.abs(number) < 1e15 ? number : undefined
}

/** A value of Parquet or JSON. */
export function cellOfValue(value: unknown): Cell {
  if (typeof value === 'number') return Number.isFinite(value) ? value : ''
  if (typeof value === 'string') return value
  if (value === null || value === undefined) return ''
  if (typeof value === 'bigint') return numberOfValue(value) ?? String(value)
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE'
  if (value instanceof Uint8Array) return Buffer.from(value).toString('hex')
  return JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? String(item) : item))
}
