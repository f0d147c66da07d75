import type { Database } from 'better-sqlite3'

export interface Format {
  /** Turns the format before into this one. It also runs on a new file, whose tables are empty. */
  migrate(database: Database): void
  /** Throws unless the JSON fits this format's frozen schemas. The format in development has only the live ones. */
  checkJson?(database: Database): void
}
