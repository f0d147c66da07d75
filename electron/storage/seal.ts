import { crc32 } from 'node:zlib'
import type { Database } from 'better-sqlite3'
import { openDatabase } from './database'

/** Settings and runs change all the time, so they get one checksum, when the project is saved. */
function checksumOf(database: Database): number {
  let checksum = 0
  for (const query of ['SELECT json FROM settings', 'SELECT id || summary || result FROM runs ORDER BY id']) {
    const texts = database.prepare<[], string>(query).pluck()
    for (const text of texts.iterate()) checksum = crc32(text, checksum)
  }
  return checksum
}

export function seal(file: string): void {
  const database = openDatabase(file)
  try {
    // One page changes in place, and needs no journal: work can be saved elsewhere when its own disk is full.
    database.pragma('journal_mode = MEMORY')
    database.pragma('synchronous = OFF')
    database.prepare('UPDATE seal SET crc = ?').run(checksumOf(database))
  } finally {
    database.close()
  }
}

export function isSealed(database: Database): boolean {
  return database.prepare('SELECT crc FROM seal').pluck().get() === checksumOf(database)
}
