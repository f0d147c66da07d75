import { setImmediate } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
import type { Database } from 'better-sqlite3'
import { openDatabase } from './database'

/** Settings and runs change all the time, so they get one checksum, when the project is saved. */
async function checksumOf(database: Database): Promise<number> {
  let checksum = 0
  for (const query of ['SELECT json FROM settings', 'SELECT id || summary || result FROM runs ORDER BY id']) {
    const texts = database.prepare<[], string>(query).pluck()
    for (const text of texts.iterate()) {
      checksum = crc32(text, checksum)
      // Runs can add up to hundreds of megabytes, and the window must not wait for them all.
      await setImmediate()
    }
  }
  return checksum
}

export async function seal(file: string): Promise<void> {
  const database = openDatabase(file)
  try {
    // One page changes in place, and needs no journal: work can be saved elsewhere when its own disk is full.
    database.pragma('journal_mode = MEMORY')
    database.pragma('synchronous = OFF')
    database.prepare('UPDATE seal SET crc = ?').run(await checksumOf(database))
  } finally {
    database.close()
  }
}

export async function isSealed(database: Database): Promise<boolean> {
  return database.prepare('SELECT crc FROM seal').pluck().get() === (await checksumOf(database))
}
