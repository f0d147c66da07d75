import { extname, resolve } from 'node:path'
import type { CompareSpec, Comparison } from '@shared/comparison'
import { Fault } from '@shared/fault'
import { choicesFor } from '@shared/settings'
import { recipeOf, withRecipe } from '../prediction/recipe'
import { openDatabase } from '../storage/database'
import { addRun } from '../storage/runs'
import { saveProject } from '../storage/save'
import { writeSettings } from '../storage/settings'
import { refuseToReplace } from './destination'
import type { Source } from './source'

export interface SaveFlags {
  save?: string
  force?: boolean
}

/** Saving over the project that was read adds a run to it. Saving over anything else would lose it. */
export function checkDestination({ path }: Source, { save, force }: SaveFlags): void {
  if (save === undefined) return
  if (extname(save).toLowerCase() !== '.lariat') throw new Fault('bad-option', 'cli.fault.extension', { file: save })
  if (resolve(save) !== resolve(path)) refuseToReplace(save, force)
}

/** The saved project opens on this run. */
export async function saveRun(
  source: Source,
  spec: CompareSpec,
  result: Comparison,
  destination: string,
): Promise<void> {
  const database = openDatabase(source.workingFile)
  const kept = withRecipe(result, recipeOf(database, source.dataset, source.settings.preparation))
  const { id } = addRun(database, { madeAt: new Date().toISOString(), dataKey: source.dataset.key, spec, result: kept })
  const shown = { step: 'compare', shownRun: id, shownModel: null } as const
  writeSettings(database, { ...source.settings, ...choicesFor(spec), ...shown })
  database.close()
  await saveProject(source.workingFile, destination)
}
