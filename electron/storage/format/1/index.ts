// Format 1 is released: nothing in this folder may change what it accepts.
import type { Database } from 'better-sqlite3'
import type { Format } from '../format'
import { datasetSchema, layoutSchema, readingSchema, type Dataset, type Reading } from './data'
import { resultSchema, summarySchema, type Result, type Summary } from './run'
import { settingsSchema, type Settings } from './settings'

const TABLES = `
   CREATE TABLE documents (name TEXT PRIMARY KEY, crc INTEGER NOT NULL, bytes BLOB NOT NULL) STRICT;
   CREATE TABLE chunks (id INTEGER PRIMARY KEY, crc INTEGER NOT NULL, bytes BLOB NOT NULL) STRICT;
   CREATE TABLE words (id INTEGER PRIMARY KEY, crc INTEGER NOT NULL, bytes BLOB NOT NULL) STRICT;
   CREATE TABLE settings (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL) STRICT;
   CREATE TABLE runs (id INTEGER PRIMARY KEY, summary TEXT NOT NULL, result TEXT NOT NULL) STRICT;
   CREATE TABLE seal (id INTEGER PRIMARY KEY CHECK (id = 1), crc INTEGER NOT NULL) STRICT;
   INSERT INTO seal VALUES (1, 0);`

export interface Project {
  dataset: Dataset
  reading: Reading
  /** Absent until the user has chosen something. */
  settings?: Settings
}

export interface Run {
  readonly id: number
  summary: Summary
  result: Result
}

function jsonOf(database: Database, query: string): unknown {
  const json = database.prepare(query).pluck().get()
  return json === undefined ? undefined : JSON.parse(String(json))
}

const documentOf = (database: Database, name: string): unknown =>
  jsonOf(database, `SELECT bytes FROM documents WHERE name = '${name}'`)

/** Unchecked. */
export function readProject(database: Database): Project {
  return {
    dataset: documentOf(database, 'dataset'),
    reading: documentOf(database, 'reading'),
    settings: jsonOf(database, 'SELECT json FROM settings'),
  } as Project
}

/** Unchecked, and one at a time: together they can take hundreds of megabytes. The caller may write between two. */
export function* readRuns(database: Database): Generator<Run> {
  for (const id of database.prepare<[], number>("SELECT id FROM runs WHERE summary != ''").pluck().all()) {
    const [summary, result] = ['summary', 'result'].map((part) =>
      jsonOf(database, `SELECT ${part} FROM runs WHERE id = ${id}`),
    )
    yield { id, summary, result } as Run
  }
}

export const format1: Format = {
  migrate: (database) => void database.exec(TABLES),
  checkJson(database) {
    const { dataset, reading, settings } = readProject(database)
    datasetSchema.parse(dataset)
    readingSchema.parse(reading)
    layoutSchema.parse(documentOf(database, 'layout'))
    settingsSchema.optional().parse(settings)
    for (const { summary, result } of readRuns(database)) {
      summarySchema.parse(summary)
      resultSchema.parse(result)
    }
  },
}
