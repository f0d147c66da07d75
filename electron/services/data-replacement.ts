import { isDeepStrictEqual } from 'node:util'
import type { Replacement } from '@shared/calls/data'
import type { ProjectView } from '@shared/calls/project'
import { cancelled, Fault } from '@shared/fault'
import { renamedChoices, renamedColumn, type Rename } from '@shared/renames'
import type { Settings } from '@shared/settings'
import { changesBetween, type TableChanges } from '@shared/table-changes'
import { matchColumns } from '../scoring/columns'
import { openTable } from '../storage/table'
import { prepareTable } from './data'
import { readingOf, readLikeBefore, sourceAgain, withPasted, type Fill } from './data-sources'
import type { Context } from './handlers'
import { versionOf } from './session-versions'

function changesTo(file: string, renames: Rename[], { session }: Context): TableChanges {
  const [before, after] = [session.project.file, file].map((one) => openTable({ file: one, key: '' }))
  try {
    return changesBetween(before, after, renames)
  } finally {
    before.close()
    after.close()
  }
}

function withRenames(settings: Settings, renames: Rename[]): Settings {
  return { ...renamedChoices(settings, renames), renames: [...settings.renames, ...renames] }
}

/** Reads a table into a working copy that waits beside the project's own. */
async function stage(fill: Fill, { session }: Context): Promise<string> {
  const [{ id }, file] = [session.project, session.scratchFile('lariat')]
  try {
    await fill(file)
    if (session.project.id !== id) throw cancelled()
  } catch (error) {
    await session.waiting.remove(file)
    throw error
  }
  await session.waiting.clear()
  await session.waiting.keep(file)
  return file
}

/** A type that the user chose for a column follows it to its new name, which takes another reading. */
async function withTypesRenamed(file: string, renames: Rename[], context: Context): Promise<string> {
  const { options } = readingOf(file)
  const types = readingOf(context.session.project.file).options.types?.map(({ column, type }) => ({
    column: renamedColumn(column, renames),
    type,
  }))
  if (isDeepStrictEqual(types, options.types)) return file
  const fill = await sourceAgain(file, { ...options, types }, context)
  if (!fill) throw cancelled()
  return stage(fill, context)
}

/** What would change if the data that waits took the place of the project's. */
export async function previewReplacement(
  { version, renames }: { version: string; renames: Rename[] },
  context: Context,
): Promise<Replacement> {
  const { session, watch } = context
  const file = await withTypesRenamed(session.waiting.fileOf(version), renames, context)
  const { dataset: before, settings } = await session.settled()
  const { preparation, target, validation } = withRenames(settings, renames)
  const after = await prepareTable(file, preparation, watch).catch((error) => {
    if (!(error instanceof Fault) || error.data.key !== 'fault.noRowsLeft') throw error
  })
  const skipped = new Set(after?.dataset.skippedSteps).difference(new Set(before.skippedSteps))
  const isLost = (name: string | null): name is string =>
    name !== null && !!after && !after.dataset.columns.some((column) => column.name === name)
  return {
    version: versionOf(file),
    renames,
    file: readingOf(file).file,
    rows: { before: before.rows, after: after?.dataset.rows ?? 0 },
    changes: changesTo(file, renames, context),
    skippedSteps: preparation.filter((_, place) => skipped.has(place)),
    lostColumns: [target, validation.column].filter(isLost),
  }
}

/** Reads other data, and changes nothing yet. Names that differ only in case or spacing start out as renames. */
export async function offerReplacement(from: 'file' | 'clipboard', context: Context): Promise<Replacement | null> {
  const source = from === 'file' ? await context.desktop.chooseFile('data') : undefined
  if (source === null) return null
  const fill: Fill = (into) =>
    source
      ? readLikeBefore({ source, into }, context)
      : withPasted(context, (pasted) => readLikeBefore({ ...pasted, into }, context))
  const file = await stage(fill, context)
  const { came, went } = changesTo(file, [], context)
  const alike = [...matchColumns('', came, went, new Set())]
  const renames = alike.map(([name, place]): Rename => ({ kind: 'column', from: name, to: came[place] }))
  return previewReplacement({ version: versionOf(file), renames }, context)
}

export function acceptReplacement(
  { version, renames }: { version: string; renames: Rename[] },
  { session, watch }: Context,
): Promise<ProjectView> {
  return session.useData(session.waiting.fileOf(version), watch, (settings) => withRenames(settings, renames))
}
