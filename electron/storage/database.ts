import Sqlite, { type Database } from 'better-sqlite3'
import { migrate } from './schema'

/** Large pages: nearly all of a project is long BLOBs. */
const PAGE_BYTES = 32_768

export function openDatabase(file: string, { readonly = false } = {}): Database {
  const database = new Sqlite(file, { readonly, fileMustExist: true })
  database.pragma('trusted_schema = OFF')
  return database
}

export function createDatabase(file: string): Database {
  const database = new Sqlite(file)
  database.pragma(`page_size = ${PAGE_BYTES}`)
  // Until its import ends, the file is worth nothing after a crash.
  database.pragma('synchronous = OFF')
  migrate(database)
  return database
}

/** Opens a database to read, for as long as `read` runs. */
export function readDatabase<Value>(file: string, read: (database: Database) => Value): Value {
  const database = openDatabase(file, { readonly: true })
  try {
    return read(database)
  } finally {
    database.close()
  }
}
