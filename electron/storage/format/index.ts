import type { Database } from 'better-sqlite3'
import { format1 } from './1'
import { format2 } from './2'
import type { Format } from './format'

/** "Lari" in ASCII. */
export const APPLICATION_ID = 0x4c617269

/** Oldest first. A released format never changes. */
const FORMATS: readonly Format[] = [format1, format2]

export const FORMAT_VERSION = FORMATS.length

export function formatOf(database: Database): number {
  return database.pragma('user_version', { simple: true }) as number
}

/** Throws unless the JSON is that of the format which the file claims. */
export function checkAsClaimed(database: Database): void {
  FORMATS[formatOf(database) - 1].checkJson?.(database)
}

export function migrate(database: Database, version = FORMAT_VERSION): void {
  if (formatOf(database) === version) return
  database.transaction(() => {
    for (const format of FORMATS.slice(formatOf(database), version)) format.migrate(database)
    database.pragma(`application_id = ${APPLICATION_ID}`)
    database.pragma(`user_version = ${version}`)
  })()
}
