import { isDeepStrictEqual } from 'node:util'
import type { Replacement } from '@shared/calls/data'
import type { ProjectView } from '@shared/calls/project'
import { cancelled, Fault } from '@shared/fault'
import { renamedChoices, renamedColumn, type Rename } from '@shared/renames'
import type { Settings } from '@shared/settings'
import { changesBetween, type TableChanges } from '@shared/table-changes'
import { matchColumns } from '../scoring/columns'
import { openDatabase } from '../storage/database'
import { carryTables } from '../storage/extra-tables'
import { openTable } from '../storage/table'
import { prepareTable } from './data'
import { readingOf, readLikeBefore, sourceAgain, stage, withPasted, type Fill } from './data-sources'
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

/** Appended rows are part of the data that is replaced. */
function withRenames(settings: Settings, renames: Rename[]): Settings {
  const preparation = settings.preparation.filter(({ kind }) => kind !== 'append')
  return { ...renamedChoices({ ...settings, preparation }, renames), renames: [...settings.renames, ...renames] }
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
  const copy = openDatabase(file)
  await carryTables(copy, session.project.file).finally(() => copy.close())
  const after = await prepareTable(file, preparation, watch).catch((error) => {
    if (!(error instanceof Fault) || error.data.key !== 'fault.noRowsLeft') throw error
  })
  const places = [...settings.preparation.keys()].filter((place) => settings.preparation[place].kind !== 'append')
  const skipped = new Set(after?.dataset.skippedSteps?.filter((place) => !before.skippedSteps?.includes(places[place])))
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
