import type { Database } from 'better-sqlite3'
import type { Column } from '@shared/dataset'
import { Fault, type FaultData } from '@shared/fault'
import type { PreparationStep } from '@shared/preparation'
import type { Table } from '../engine/compute/table'
import { Draft } from '../preparation/draft'
import { applySteps, type Series, type Stored } from '../preparation/steps'
import { BlockReader } from './blocks'
import { openDatabase } from './database'
import { WORDS_PER_PAGE } from './dataset-schema'
import { listTables, readDocument } from './documents'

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

function stored(database: Database, table?: number): Stored {
  const { columns, ...dataset } = readDocument(database, 'dataset', table)
  const { chunkSizes, slots } = readDocument(database, 'layout', table)
  const blocks = new BlockReader(database, table)
  const series = columns.map((column, stored): Series => ({
    column,
    stored,
    read: (chunk) => blocks.chunk(slots[stored], chunk),
    levels: () => blocks.allWords(slots[stored]),
  }))
  return { ...dataset, chunkSizes, series }
}

/** A table to join or append. */
export function extraTable(database: Database, table: number): Stored {
  if (!listTables(database).includes(table)) throw new Fault('bad-option', 'step.fault.noTable')
  return stored(database, table)
}

/** A stored table after these steps. */
export function draftOf(
  database: Database,
  steps: readonly PreparationStep[],
  table?: number,
): { draft: Draft; faults: Map<number, FaultData> } {
  const { series, chunkSizes } = stored(database, table)
  const { rowsKey } = readDocument(database, 'reading', table)
  const draft = new Draft(series, rowsKey, chunkSizes, { open: (other) => extraTable(database, other) })
  return { draft, faults: applySteps(draft, steps) }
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
  const { slots } = readDocument(database, 'layout', table)
  const { series, chunkSizes } = draftOf(database, prepared?.steps ?? [], table).draft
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
      // Appended rows bring words of their own.
      return words[code % WORDS_PER_PAGE] ?? series[column].levels()[code]
    },
    close: () => database.close(),
  }
}
