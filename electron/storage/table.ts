import type { Column } from '@shared/dataset'
import type { PreparationStep } from '@shared/preparation'
import type { Table } from '../engine/compute/table'
import { applySteps, type Series } from '../preparation/steps'
import { BlockReader } from './blocks'
import { openDatabase } from './database'
import { WORDS_PER_PAGE } from './dataset-schema'
import { readDocument } from './documents'

/** What a pass over the rows found of the steps, so that no reader of the table needs another. */
export interface Prepared {
  steps: PreparationStep[]
  /** By place: the columns whose figures are not the stored ones. */
  columns: Map<number, Column>
  /** For each stored chunk, the rows that stay; null if all do. */
  keptRows: (Uint16Array | null)[]
  /** By place, for columns that lost some of their words: the codes that stay, rising. */
  keptLevels: Map<number, Int32Array>
}

/** All that another thread or process needs to open a table. It survives a structured clone, but not JSON. */
export interface TableRef {
  file: string
  /** Its number in the project; by default, the main table's. */
  table?: number
  /** The `key` of its dataset. */
  key: string
  prepared?: Prepared
}

export interface StoredTable extends Table {
  /** Where a row of a chunk stands in the stored table, before any was left out. */
  positionOf(chunk: number, row: number): number
  /** One word, without loading the millions that a text column may have. */
  word(column: number, code: number): string
  close(): void
}

/** The stored columns, as steps take them. */
export function storedSeries(columns: readonly Column[], slots: number[], blocks: BlockReader): Series[] {
  return columns.map((column, stored) => ({
    column,
    stored,
    read: (chunk) => blocks.chunk(slots[stored], chunk),
    levels: () => blocks.allWords(slots[stored]),
  }))
}

export function keepRows(values: Float64Array, kept: Uint16Array | null | undefined): Float64Array {
  if (!kept) return values
  const some = new Float64Array(kept.length)
  for (let row = 0; row < kept.length; row++) some[row] = values[kept[row]]
  return some
}

export function openTable({ file, table, prepared }: TableRef): StoredTable {
  const database = openDatabase(file, { readonly: true })
  const blocks = new BlockReader(database, table)
  const { chunkSizes, slots } = readDocument(database, 'layout', table)
  const stored = storedSeries(readDocument(database, 'dataset', table).columns, slots, blocks)
  const { series } = prepared ? applySteps(stored, prepared.steps, '', chunkSizes.length) : { series: stored }
  const sizeOf = (chunk: number): number => prepared?.keptRows[chunk]?.length ?? chunkSizes[chunk]
  const chunks = [...chunkSizes.keys()].filter(sizeOf)
  const newCodes = new Map<number, Map<number, number>>()
  const pages = new Map<string, string[]>()

  return {
    columns: series.map(({ column }, place) => prepared?.columns.get(place) ?? column),
    chunkSizes: chunks.map(sizeOf),
    read(column, chunk) {
      const values = keepRows(series[column].read(chunks[chunk]), prepared?.keptRows[chunks[chunk]])
      const kept = prepared?.keptLevels.get(column)
      if (!kept) return values
      const codes = newCodes.get(column) ?? new Map(Array.from(kept, (code, at) => [code, at]))
      newCodes.set(column, codes)
      return values.map((code) => codes.get(code) ?? NaN)
    },
    levels(column) {
      const all = series[column].levels()
      const kept = prepared?.keptLevels.get(column)
      return kept ? Array.from(kept, (code) => all[code]) : all
    },
    positionOf: (chunk, row) => chunks[chunk] * chunkSizes[0] + (prepared?.keptRows[chunks[chunk]]?.[row] ?? row),
    word(column, newCode) {
      const code = prepared?.keptLevels.get(column)?.[newCode] ?? newCode
      const place = series[column].stored
      if (place === undefined) return series[column].levels()[code]
      const page = Math.floor(code / WORDS_PER_PAGE)
      if (pages.size > 100) pages.clear()
      const words = pages.get(`${place} ${page}`) ?? blocks.wordPage(slots[place], page)
      pages.set(`${place} ${page}`, words)
      return words[code % WORDS_PER_PAGE]
    },
    close: () => database.close(),
  }
}
