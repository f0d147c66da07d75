import { crc32 } from 'node:zlib'
import type { Database } from 'better-sqlite3'
import { z } from 'zod'
import type { Dataset } from '@shared/dataset'
import type { Reading } from '@shared/reading'
import { documentName, MAIN_TABLE, MOST_CHUNK_ROWS } from './dataset-schema'

export const layoutSchema = z.object({
  chunkSizes: z.array(z.int().positive().max(MOST_CHUNK_ROWS)),
  /** The slot of each of the dataset's columns. */
  slots: z.array(z.int().nonnegative()),
})
type Layout = z.infer<typeof layoutSchema>

/** What an import writes once, as JSON. It is checked when a project is opened, not at each reading. */
interface Documents {
  dataset: Dataset
  layout: Layout
  reading: Reading
}

function write(database: Database, name: string, bytes: Buffer): void {
  database.prepare('INSERT INTO documents (name, crc, bytes) VALUES (?, ?, ?)').run(name, crc32(bytes), bytes)
}

function read(database: Database, name: string): Buffer | undefined {
  return database.prepare<[string], Buffer>('SELECT bytes FROM documents WHERE name = ?').pluck().get(name)
}

export function writeDocument<Name extends keyof Documents>(
  database: Database,
  name: Name,
  value: Documents[Name],
  table = MAIN_TABLE,
): void {
  write(database, documentName(table, name), Buffer.from(JSON.stringify(value)))
}

export function readDocument<Name extends keyof Documents>(
  database: Database,
  name: Name,
  table = MAIN_TABLE,
): Documents[Name] {
  return JSON.parse(String(read(database, documentName(table, name))))
}

export function writeSourceCopy(database: Database, bytes: Buffer, table = MAIN_TABLE): void {
  write(database, documentName(table, 'source'), bytes)
}

export function readSourceCopy(database: Database, table = MAIN_TABLE): Buffer | undefined {
  return read(database, documentName(table, 'source'))
}

export function hasSourceCopy(database: Database, table = MAIN_TABLE): boolean {
  return database.prepare('SELECT 1 FROM documents WHERE name = ?').get(documentName(table, 'source')) !== undefined
}

/** The numbers of the project's tables, rising. */
export function listTables(database: Database): number[] {
  const query = "SELECT CAST(name AS INTEGER) FROM documents WHERE name GLOB '*/dataset' ORDER BY 1"
  return [MAIN_TABLE, ...database.prepare<[], number>(query).pluck().all()]
}
