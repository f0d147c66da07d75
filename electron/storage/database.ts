import Sqlite, { type Database } from 'better-sqlite3'
import { migrate } from './format'

/** Large pages: nearly all of a project is long BLOBs. */
const PAGE_BYTES = 32_768

function connect(file: string, options?: Sqlite.Options): Database {
  const database = new Sqlite(file, options)
  database.pragma('trusted_schema = OFF')
  // A project may be passed on: what was deleted or moved in it must leave no copy behind.
  database.pragma('secure_delete = ON')
  return database
}

export function openDatabase(file: string, { readonly = false } = {}): Database {
  return connect(file, { readonly, fileMustExist: true })
}

export function createDatabase(file: string): Database {
  const database = connect(file)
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
