import type { Table } from '../engine/table'
import { BlockReader } from './blocks'
import { openDatabase } from './database'
import { readDocument } from './documents'

/** All that another thread or process needs to open a table. It survives a structured clone, but not JSON. */
export interface TableRef {
  file: string
  /** The `key` of its dataset. */
  key: string
}

export function openTable({ file }: TableRef): Table & { close(): void } {
  const database = openDatabase(file, { readonly: true })
  const blocks = new BlockReader(database)
  const { chunkSizes, slots } = readDocument(database, 'layout')
  return {
    columns: readDocument(database, 'dataset').columns,
    chunkSizes,
    read: (column, chunk) => blocks.chunk(slots[column], chunk),
    levels: (column) => blocks.allWords(slots[column]),
    close: () => database.close(),
  }
}
