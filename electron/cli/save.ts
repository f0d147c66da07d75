import { extname } from 'node:path'
import type { CompareSpec, Comparison } from '@shared/comparison'
import { Fault } from '@shared/fault'
import { choicesFor } from '@shared/settings'
import { recipeOf, withRecipe } from '../prediction/recipe'
import { openDatabase } from '../storage/database'
import { readDocument } from '../storage/documents'
import { addRun } from '../storage/runs'
import { checkUndisturbed, isSameFile, saveProject } from '../storage/save'
import { writeSettings } from '../storage/settings'
import type { Stamp } from '../storage/stamp'
import { refuseToReplace } from './destination'
import type { Source } from './source'

export interface SaveFlags {
  save?: string
  force?: boolean
}

export interface Destination {
  path: string
  /** What must still be there when the run is saved. With `--force`, anything may. */
  expected?: Stamp
}

/** Saving over the project that was read adds a run to it. Saving over anything else would lose it. */
export async function destinationOf(source: Source, { save, force }: SaveFlags): Promise<Destination | undefined> {
  if (save === undefined) return undefined
  if (extname(save).toLowerCase() !== '.lariat') throw new Fault('bad-option', 'cli.fault.extension', { file: save })
  const isSource = await isSameFile(save, source.path)
  if (!isSource) refuseToReplace(save, force)
  const expected = force ? undefined : isSource ? source.stamp : null
  // Asked again when saving; now, so that no long comparison is run for nothing.
  await checkUndisturbed(save, expected)
  return { path: save, expected }
}

/** The saved project opens on this run. */
export async function saveRun(
  source: Source,
  spec: CompareSpec,
  result: Comparison,
  { path, expected }: Destination,
): Promise<void> {
  const database = openDatabase(source.workingFile)
  const kept = withRecipe(result, recipeOf(database, source.dataset, source.settings.preparation))
  const { file } = readDocument(database, 'reading')
  const { id } = addRun(database, {
    madeAt: new Date().toISOString(),
    dataKey: source.dataset.key,
    file,
    spec,
    result: kept,
  })
  const shown = { step: 'compare', shownRun: id } as const
  writeSettings(database, { ...source.settings, ...choicesFor(spec), ...shown })
  database.close()
  await saveProject(source.workingFile, path, expected)
}
