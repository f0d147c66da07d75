import type { Database } from 'better-sqlite3'
import { DATASET_TABLES } from './dataset-schema'

/** "Lari" in ASCII. */
export const APPLICATION_ID = 0x4c617269

/** Entry n turns format n into format n + 1. A released entry never changes. */
const migrations: readonly string[] = [
  `${DATASET_TABLES}
   CREATE TABLE settings (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL) STRICT;
   CREATE TABLE runs (id INTEGER PRIMARY KEY, summary TEXT NOT NULL, result TEXT NOT NULL) STRICT;
   CREATE TABLE seal (id INTEGER PRIMARY KEY CHECK (id = 1), crc INTEGER NOT NULL) STRICT;
   INSERT INTO seal VALUES (1, 0);`,
]

export const FORMAT_VERSION = migrations.length

export function formatOf(database: Database): number {
  return database.pragma('user_version', { simple: true }) as number
}

export function migrate(database: Database, version = FORMAT_VERSION): void {
  if (formatOf(database) === version) return
  database.transaction(() => {
    for (const statements of migrations.slice(formatOf(database), version)) database.exec(statements)
    database.pragma(`application_id = ${APPLICATION_ID}`)
    database.pragma(`user_version = ${version}`)
  })()
}
