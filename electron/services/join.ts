import { extname } from 'node:path'
import type { combineCalls } from '@shared/calls/combine'
import { Fault } from '@shared/fault'
import type { PreparationStep } from '@shared/preparation'
import type { Join } from '@shared/steps/join'
import { t } from '@shared/wording'
import { readDocument } from '../storage/documents'
import { readingOf } from './data-sources'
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
    const options = { sheet: sheet ?? (isOwn ? own.sheets.find((name) => name !== own.sheet) : undefined) }
    await importFile({ source, options: { ...options, missing: own.options.missing }, into }, watch)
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

export const joinHandlers: Handlers<Pick<typeof combineCalls, 'join.offer' | 'join.sheet' | 'join.preview'>> = {
  async 'join.offer'(_, context) {
    const source = await context.desktop.chooseFile('data')
    return source ? readLookup({ source }, context) : null
  },
  async 'join.sheet'({ step, place, sheet }, context) {
    const { sourceKey } = readDocument(context.session.project.database, 'reading', step.table)
    const source = chosenPaths.get(sourceKey) ?? (await context.desktop.chooseFile('data'))
    return source ? readLookup({ source, sheet, place }, context) : null
  },
  'join.preview': ({ step, place }, context) =>
    runTask('previewJoin', { ...stepsBefore(place, context), step }, 'summing', context.watch),
}
