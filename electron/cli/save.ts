import { extname } from 'node:path'
import type { CompareSpec, Comparison } from '@shared/comparison'
import { Fault } from '@shared/fault'
import type { RunUse } from '@shared/run'
import { choicesFor } from '@shared/settings'
import type { Analyst } from '../services/analyst'
import { compareHandlers } from '../services/compare'
import { labelRun } from '../storage/runs'
import { checkUndisturbed, isSameFile, saveProject } from '../storage/save'
import type { Stamp } from '../storage/stamp'
import { contextOf } from './context'
import { checkOutput } from './destination'
import type { OpenedData } from './source'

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
export async function destinationOf(source: OpenedData, { save, force }: SaveFlags): Promise<Destination | undefined> {
  if (save === undefined) return undefined
  if (extname(save).toLowerCase() !== '.lariat') throw new Fault('bad-option', 'cli.fault.extension', { file: save })
  const isSource = await isSameFile(save, source.path)
  await checkOutput(save, force || isSource)
  const expected = force ? undefined : isSource ? source.stamp : null
  // Asked again when saving; now, so that no long comparison is run for nothing.
  await checkUndisturbed(save, expected)
  return { path: save, expected }
}

/** The saved project opens on this run. */
export async function saveRun(
  { session }: OpenedData,
  spec: CompareSpec,
  result: Comparison,
  { path, expected }: Destination,
  use: RunUse | undefined,
): Promise<void> {
  // The comparison has been made already, so that its scores are printed even if it cannot be saved.
  const analyst = { run: async () => result } as Analyst
  const context = contextOf(session, {}, analyst)
  const { id } = await compareHandlers['compare.run'](spec, context)
  if (use) await session.editRuns((database) => labelRun(database, id, use))
  const shown = { step: 'compare', shownRun: id } as const
  await session.setSettings({ ...session.project.settings, ...choicesFor(spec), ...shown }, context.watch)
  await saveProject(session.project.file, path, expected)
}
