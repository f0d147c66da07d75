import { join } from 'node:path'
import { app } from 'electron'
import { z } from 'zod'
import { LANGUAGES, localeFor, setLocale } from '@shared/wording/language'
import { JsonFile } from '../services/json-file'

const preferencesSchema = z.object({
  /** Null follows the system. */
  language: z.enum(LANGUAGES).nullable().catch(null),
  /** Where the last file was opened or saved. */
  folder: z.string().nullable().catch(null),
  window: z
    .object({ width: z.int().positive(), height: z.int().positive(), maximized: z.boolean() })
    .catch({ width: 1280, height: 830, maximized: false }),
})
export type Preferences = JsonFile<z.infer<typeof preferencesSchema>>

export function loadPreferences(): Preferences {
  return new JsonFile(join(app.getPath('userData'), 'preferences.json'), preferencesSchema)
}

export function applyLanguage(preferences: Preferences): void {
  const system = { languages: app.getPreferredSystemLanguages(), formats: app.getSystemLocale() }
  setLocale(localeFor(system, preferences.value.language))
}
