// Format 2 is not released, so its migration still grows: see upgrades.ts. Its SQL is format 1's, whose ids and
// document names are those of table 0, so no chunk is rewritten.
import { crc32 } from 'node:zlib'
import type { Database } from 'better-sqlite3'
import { readProject, readRuns } from '../1'
import type { Format } from '../format'
import type { Upgrade } from './upgrade'
import { UPGRADES } from './upgrades'

export function applyUpgrades(database: Database, upgrades: readonly Upgrade[]): void {
  if (!database.prepare('SELECT 1 FROM documents').get()) return
  const original = readProject(database)
  const project = structuredClone(original)
  for (const upgrade of upgrades) upgrade.project?.(project)
  for (const name of ['dataset', 'reading'] as const) {
    const bytes = Buffer.from(JSON.stringify(project[name]))
    database.prepare('UPDATE documents SET crc = ?, bytes = ? WHERE name = ?').run(crc32(bytes), bytes, name)
  }
  if (project.settings) database.prepare('REPLACE INTO settings VALUES (1, ?)').run(JSON.stringify(project.settings))

  const ids = database.prepare<[], number>("SELECT id FROM runs WHERE summary != '' ORDER BY id").pluck().all()
  const shown = ids.find((id) => id === original.settings?.shownRun) ?? ids.at(-1)
  const writeRun = database.prepare('UPDATE runs SET summary = ?, result = ? WHERE id = ?')
  for (const run of readRuns(database)) {
    for (const upgrade of upgrades) upgrade.run?.(run, original, { isShown: run.id === shown })
    writeRun.run(JSON.stringify(run.summary), JSON.stringify(run.result), run.id)
  }
}

export const format2: Format = { migrate: (database) => applyUpgrades(database, UPGRADES) }
