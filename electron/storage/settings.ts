import type { Database } from 'better-sqlite3'
import { defaultSettings, settingsSchema, type Settings } from '@shared/settings'

export function readSettings(database: Database): Settings {
  const json = database.prepare<[], string>('SELECT json FROM settings').pluck().get()
  return json === undefined ? defaultSettings : settingsSchema.parse(JSON.parse(json))
}

export function writeSettings(database: Database, settings: Settings): void {
  database.prepare('REPLACE INTO settings (id, json) VALUES (1, ?)').run(JSON.stringify(settings))
}
