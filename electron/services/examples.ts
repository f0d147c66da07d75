import { rm, writeFile } from 'node:fs/promises'
import type { ExampleName, ProjectView } from '@shared/calls/project'
import { defaultSettings } from '@shared/settings'
import { t } from '@shared/wording'
import { customersWhoLeft } from '../examples/customers'
import type { Example } from '../examples/draws'
import { newSites } from '../examples/new-sites'
import { sunglassesAndSunburns } from '../examples/sunglasses'
import { weeklySales } from '../examples/weekly-sales'
import { wideTable } from '../examples/wide'
import { openDatabase } from '../storage/database'
import { writeSettings } from '../storage/settings'
import type { Context } from './handlers'
import { importFile } from './import'

const generators: Record<ExampleName, () => Example> = {
  'new-sites': newSites,
  sunglasses: sunglassesAndSunburns,
  customers: customersWhoLeft,
  'weekly-sales': weeklySales,
  wide: wideTable,
}

/** An example is read from a file like any other data, with its target already chosen. */
export function openExample(name: ExampleName, { session, watch }: Context): Promise<ProjectView | null> {
  async function fill(into: string): Promise<void> {
    const { target, rows } = generators[name]()
    const source = session.scratchFile('tsv')
    try {
      await writeFile(source, rows.map((row) => row.join('\t')).join('\n'))
      await importFile({ source, name: projectName, options: {}, into }, watch)
    } finally {
      await rm(source, { force: true })
    }
    const database = openDatabase(into)
    writeSettings(database, { ...defaultSettings, target })
    database.close()
  }
  const projectName = t('example.project', { example: t(`example.${name}`) })
  return session.start({ name: projectName, path: null, changed: false }, fill, watch)
}
