// The tables that were joined or appended. They never change, and a number means one table in all of a project's copies.
import { setImmediate } from 'node:timers/promises'
import type { Database } from 'better-sqlite3'
import { Fault } from '@shared/fault'
import { openDatabase, readDatabase } from './database'
import { blockId, documentName, MAIN_TABLE } from './dataset-schema'
import { listTables } from './documents'
import { readSettings } from './settings'

const MOST_TABLES = 511
const BLOCKS = ['chunks', 'words']
/** The dataset comes last, since a table is listed once it has one. */
const DOCUMENTS = ['layout', 'reading', 'dataset']

const idsOf = (table: number): number[] => [blockId(table, 0, 0), blockId(table + 1, 0, 0)]

function clear(database: Database, table: number): void {
  for (const name of DOCUMENTS) database.prepare('DELETE FROM documents WHERE name = ?').run(documentName(table, name))
  for (const blocks of BLOCKS) database.prepare(`DELETE FROM ${blocks} WHERE id >= ? AND id < ?`).run(idsOf(table))
}

/** A block at a time, so that neither the window nor a reader of the table waits for them all. */
async function copyTable(source: Database, from: number, database: Database, to: number): Promise<void> {
  clear(database, to)
  const shift = blockId(to, 0, 0) - blockId(from, 0, 0)
  for (const blocks of BLOCKS) {
    const write = database.prepare(`INSERT INTO ${blocks} (id, crc, bytes) VALUES (@id + ?, @crc, @bytes)`)
    const read = source.prepare(`SELECT id, crc, bytes FROM ${blocks} WHERE id = ?`)
    for (const id of source.prepare(`SELECT id FROM ${blocks} WHERE id >= ? AND id < ?`).pluck().all(idsOf(from))) {
      write.run(shift, read.get(id))
      await setImmediate()
    }
  }
  const write = database.prepare('INSERT INTO documents (name, crc, bytes) VALUES (?, @crc, @bytes)')
  const read = source.prepare('SELECT crc, bytes FROM documents WHERE name = ?')
  for (const name of DOCUMENTS) write.run(documentName(to, name), read.get(documentName(from, name)))
}

async function reading(file: string, work: (source: Database) => Promise<void>): Promise<void> {
  const source = openDatabase(file, { readonly: true })
  await work(source).finally(() => source.close())
}

/** Takes in the main table of another working file, and gives its number. */
export async function addTable(database: Database, file: string): Promise<number> {
  const taken = new Set(listTables(database))
  let table = 1
  while (taken.has(table)) table++
  if (table > MOST_TABLES) throw new Fault('too-large', 'fault.manyTables', { limit: MOST_TABLES })
  await reading(file, (source) => copyTable(source, MAIN_TABLE, database, table))
  return table
}

/** Gives a working copy those extra tables of another that it lacks. */
export function carryTables(database: Database, fromFile: string): Promise<void> {
  const own = new Set(listTables(database))
  return reading(fromFile, async (source) => {
    for (const table of listTables(source)) if (!own.has(table)) await copyTable(source, table, database, table)
  })
}

/** A working copy keeps them for Undo, but a saved project must not pass on a table that no step shows. */
export function dropUnusedTables(workingFile: string, copy: string): void {
  const unused = readDatabase(workingFile, (database) => {
    const extra = listTables(database).slice(1)
    const steps = extra.length ? readSettings(database).preparation : []
    return extra.filter((table) => !steps.some((step) => 'table' in step && step.table === table))
  })
  if (!unused.length) return
  const database = openDatabase(copy)
  try {
    database.pragma('journal_mode = MEMORY')
    for (const table of unused) clear(database, table)
  } finally {
    database.close()
  }
}
