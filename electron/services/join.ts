import { existsSync } from 'node:fs'
import { extname } from 'node:path'
import type { combineCalls } from '@shared/calls/combine'
import { Fault } from '@shared/fault'
import type { PreparationStep } from '@shared/preparation'
import type { Join } from '@shared/steps/join'
import { t } from '@shared/wording'
import { readDocument } from '../storage/documents'
import { habitsFor, readingOf } from './data-sources'
import { runTask } from './data-tasks'
import type { Context, Handlers } from './handlers'
import { chosenPaths, importFile } from './import'
import { removeWorkingFile } from './session-files'

type Reader = Pick<Context, 'session' | 'watch'>

/** Appended rows go through every step, wherever they are listed. */
function stepsBefore(place: number, { session }: Reader): { file: string; steps: PreparationStep[] } {
  const { file, settings } = session.project
  return { file, steps: settings.preparation.filter(({ kind }, at) => at < place || kind === 'append') }
}

/** Reads a lookup into the project, and gives a step for it. In the project's own workbook, it is on another sheet. */
export async function readLookup(
  { source, sheet, place = Infinity, ...asked }: { source: string; sheet?: string; place?: number } & Partial<Join>,
  context: Reader,
): Promise<Join> {
  const { session, watch } = context
  if (extname(source).toLowerCase() === '.lariat') throw new Fault('bad-option', 'fault.combineProject')
  const [{ id, file: ownFile }, into] = [session.project, session.scratchFile('lariat')]
  const own = readingOf(ownFile)
  const isOwn = chosenPaths.get(own.sourceKey) === source
  try {
    const options = {
      sheet: sheet ?? (isOwn ? own.sheets.find((name) => name !== own.sheet) : undefined),
      missing: own.options.missing,
      types: asked.types,
    }
    await importFile({ source, options, into }, watch)
    const habits = habitsFor(into, own)
    if (Object.keys(habits).length) {
      await removeWorkingFile(into)
      await importFile({ source, options: { ...options, ...habits }, into }, watch)
    }
    const reading = readingOf(into)
    const file =
      reading.sheets.length > 1 ? t('join.ofSheet', { file: reading.file, sheet: reading.sheet ?? '' }) : reading.file
    const table = await session.keepTable(id, into)
    const step: Join = { kind: 'join', table, file, on: [], brings: [], repeats: 'refuse', ...asked }
    return await runTask('suggestJoin', { ...stepsBefore(place, context), step }, 'summing', watch)
  } finally {
    await removeWorkingFile(into)
  }
}

/** A project holds no path, so the user is asked for the file unless it was chosen since Lariat started. */
async function sourceOf(
  { table }: Join,
  { session, desktop }: Context,
): Promise<{ source: string; sheet?: string } | null> {
  const { sourceKey, sheet } = readDocument(session.project.database, 'reading', table)
  const known = chosenPaths.get(sourceKey)
  const source = known && existsSync(known) ? known : await desktop.chooseFile('data')
  return source ? { source, sheet: sheet ?? undefined } : null
}

export const joinHandlers: Handlers<Pick<typeof combineCalls, Extract<keyof typeof combineCalls, `join.${string}`>>> = {
  async 'join.offer'(_, context) {
    const source = await context.desktop.chooseFile('data')
    return source ? readLookup({ source }, context) : null
  },
  async 'join.sheet'({ step, place, sheet }, context) {
    const found = await sourceOf(step, context)
    return found && readLookup({ ...found, sheet, place }, context)
  },
  async 'join.retype'({ step, place }, context) {
    const found = await sourceOf(step, context)
    if (!found) return null
    const { on, types } = step
    const { table, file } = await readLookup({ ...found, place, on, types }, context)
    const retyped = { ...step, table, file }
    const { fault } = await runTask(
      'previewJoin',
      { ...stepsBefore(place, context), step: retyped },
      'summing',
      context.watch,
    )
    if (fault) throw new Fault(fault.code, fault.key, fault.values)
    return retyped
  },
  'join.preview': ({ step, place }, context) =>
    runTask('previewJoin', { ...stepsBefore(place, context), step }, 'summing', context.watch),
}
