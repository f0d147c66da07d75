import { existsSync, statSync } from 'node:fs'
import { chmod, copyFile, constants, open } from 'node:fs/promises'
import { basename } from 'node:path'
import { crc32 } from 'node:zlib'
import Sqlite, { type Database } from 'better-sqlite3'
import { z } from 'zod'
import { datasetSchema } from '@shared/dataset'
import { Fault, isOutOfRoom } from '@shared/fault'
import { readingSchema } from '@shared/reading'
import { fileFault } from '../formats/input'
import { BlockReader } from './blocks'
import { openDatabase } from './database'
import { blockId } from './dataset-schema'
import { layoutSchema, listTables, readDocument } from './documents'
import { APPLICATION_ID, checkAsClaimed, FORMAT_VERSION, formatOf, migrate } from './format'
import { listRuns, readRun } from './runs'
import { isSealed } from './seal'
import { readSettings } from './settings'
import { stampOf, type Stamp } from './stamp'

/** From SQLite's file format. */
const HEADER = { bytes: 100, magic: 'SQLite format 3\0', userVersion: 60, applicationId: 68 }

function ensure(holds: boolean): void {
  if (!holds) throw new Error('The project does not hold together')
}

/** Read as plain bytes: SQLite itself may leave side files beside what it opens. */
async function checkHeader(source: string, file: string): Promise<void> {
  const header = Buffer.alloc(HEADER.bytes)
  try {
    const handle = await open(source, 'r')
    await handle.read(header).finally(() => handle.close())
  } catch (error) {
    throw fileFault(error, file)
  }
  const marked = header.readInt32BE(HEADER.applicationId) === APPLICATION_ID
  if (!marked || header.toString('latin1', 0, HEADER.magic.length) !== HEADER.magic)
    throw new Fault('not-a-project', 'fault.notProject', { file })
  if (header.readInt32BE(HEADER.userVersion) > FORMAT_VERSION)
    throw new Fault('newer-project', 'fault.newerProject', { file })
}

function schemaOf(database: Database): string {
  return JSON.stringify(database.prepare('SELECT type, name, tbl_name, sql FROM sqlite_schema ORDER BY name').all())
}

function checkStructure(database: Database): void {
  ensure(formatOf(database) >= 1)
  const model = new Sqlite(':memory:')
  migrate(model, formatOf(database))
  const expected = schemaOf(model)
  model.close()
  ensure(schemaOf(database) === expected)
  ensure(database.pragma('quick_check(1)', { simple: true }) === 'ok')
}

/** SQLite reads a last page that is cut short as if zeros followed. */
function hasItsLength(database: Database): boolean {
  const bytes = database.prepare('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size').pluck().get()
  return statSync(database.name).size === bytes
}

function checkSums(database: Database, report: (share: number) => void): void {
  for (const table of ['documents', 'words', 'chunks']) {
    const count = database.prepare<[], number>(`SELECT count(*) FROM ${table}`).pluck().get() ?? 0
    let done = 0
    for (const row of database
      .prepare<[], { crc: number; bytes: Buffer }>(`SELECT crc, bytes FROM ${table}`)
      .iterate()) {
      ensure(crc32(row.bytes) === row.crc)
      if (table === 'chunks') report(done++ / count)
    }
  }
}

function checkTable(database: Database, table: number): void {
  const { columns, rows } = datasetSchema.parse(readDocument(database, 'dataset', table))
  const { chunkSizes, slots } = layoutSchema.parse(readDocument(database, 'layout', table))
  readingSchema.parse(readDocument(database, 'reading', table))
  ensure(slots.length === columns.length && chunkSizes.reduce((sum, size) => sum + size, 0) === rows)
  ensure(new Set(columns.map(({ name }) => name)).size === columns.length)
  const lengthOf = database.prepare<[number], number>('SELECT length(bytes) FROM chunks WHERE id = ?').pluck()
  chunkSizes.forEach((size, chunk) => {
    for (const slot of slots)
      ensure(lengthOf.get(blockId(table, slot, chunk)) === size * Float64Array.BYTES_PER_ELEMENT)
  })
  const blocks = new BlockReader(database, table)
  const pageSchema = z.array(z.string())
  columns.forEach(({ levelCount }, column) => {
    for (let page = 0, left = levelCount ?? 0; left !== 0; page++) {
      const { length } = pageSchema.parse(blocks.wordPage(slots[column], page))
      ensure(length > 0)
      left -= length
    }
  })
}

function checkContents(database: Database): void {
  for (const table of listTables(database)) checkTable(database, table)
  readSettings(database)
  for (const { id } of listRuns(database)) readRun(database, id)
}

export interface CheckRequest {
  source: string
  into: string
  /** The project's name, if the source is a working copy that a crash left. It has no seal. */
  unsaved?: string
}

/**
 * Copies a project, which may come from anyone, to a working file; checks the copy as the format that it claims; and
 * brings it to today's format. Gives the stamp of what it copied.
 */
export async function copyAndCheck(
  { source, into, unsaved }: CheckRequest,
  report: (share: number) => void,
): Promise<Stamp> {
  const file = unsaved ?? basename(source)
  const stamp = await stampOf(source)
  await checkHeader(source, file)
  // The copy takes the journal too, from which SQLite undoes a change that the crash cut short.
  if (unsaved !== undefined && existsSync(`${source}-journal`)) await copyFile(`${source}-journal`, `${into}-journal`)
  await copyFile(source, into, constants.COPYFILE_FICLONE).catch((error) => {
    throw fileFault(error, file)
  })
  await chmod(into, 0o600)
  report(0)
  const database = openDatabase(into)
  try {
    database.pragma('journal_mode = DELETE')
    // The checks stream through the file: a large cache would only cost the time to fill it.
    database.pragma('cache_size = 16')
    checkStructure(database)
    checkSums(database, report)
    ensure(unsaved !== undefined || (hasItsLength(database) && (await isSealed(database))))
    checkAsClaimed(database)
    migrate(database)
    checkContents(database)
    return stamp
  } catch (error) {
    if (error instanceof Fault || isOutOfRoom(error)) throw error
    throw new Fault('not-a-project', 'fault.damagedProject', { file })
  } finally {
    database.close()
  }
}
