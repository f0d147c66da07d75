import { extname } from 'node:path'
import type { AppendPreview, combineCalls } from '@shared/calls/combine'
import { chosenModel, chosenRun } from '@shared/chosen-model'
import type { Dataset } from '@shared/dataset'
import { cancelled, Fault } from '@shared/fault'
import type { Notice } from '@shared/notice'
import { runName } from '@shared/run-facts'
import type { Append } from '@shared/steps/append'
import { currentLocale } from '@shared/wording/language'
import { foldWord } from '@shared/words'
import { matchColumns } from '../scoring/columns'
import { readDatabase } from '../storage/database'
import { hasSourceCopy, readDocument } from '../storage/documents'
import { listRuns, readResult } from '../storage/runs'
import { prepareTable } from './data'
import { habitsFor, readingOf, readLikeBefore, stage, withPasted } from './data-sources'
import { runTask } from './data-tasks'
import type { Context, Handlers } from './handlers'
import { importFile } from './import'
import { removeWorkingFile } from './session-files'

type Reader = Pick<Context, 'session' | 'watch'>
type Pairs = Append['pairs']

const datasetOf = (file: string): Dataset => readDatabase(file, (database) => readDocument(database, 'dataset'))
const namesOf = ({ columns }: Dataset): string[] => columns.map(({ name }) => name)

/** The file that is on offer, as it was first read. It is read again once the user pairs a column by hand. */
let offered: { file: string; source: string; names: AppendPreview['names']; pairs: Pairs } | undefined

/** A column goes by its name in the project's file, or by the one that a step or an earlier append knew it by. */
function pairsByName(found: string[], { session: { project } }: Reader): Pairs {
  const { preparation } = project.settings
  const earlier = preparation.flatMap((step) => (step.kind === 'append' ? step.pairs : []))
  const own = namesOf(datasetOf(project.file))
  const renamed = new Map(project.dataset.columns.map(({ source, name }) => [source, name]))
  const pairs: Pairs = []
  for (const alias of [
    (name: string) => name,
    (name: string) => renamed.get(name) ?? name,
    (name: string) => earlier.findLast((pair) => pair.name === name)?.from ?? name,
  ]) {
    const [paired, taken] = [new Set(pairs.map(({ name }) => name)), new Set(pairs.map(({ from }) => from))]
    const [left, free] = [own.filter((name) => !paired.has(name)), found.filter((name) => !taken.has(name))]
    const places = matchColumns('', free, left.map(alias), new Set())
    for (const name of left) {
      const place = places.get(alias(name))
      if (place !== undefined) pairs.push({ name, from: free[place] })
    }
  }
  return pairs
}

/** A month shows less than the whole table: its columns take the table's types, and what is in doubt its habits. */
async function preview(
  { file, source, names }: NonNullable<typeof offered>,
  pairs: Pairs,
  { session, watch }: Reader,
): Promise<AppendPreview> {
  const { id, file: ownFile, settings, dataset } = await session.settled()
  const [first, reading, own] = [datasetOf(file), readingOf(file), readingOf(ownFile)]
  const [ownTypes, foundTypes] = [datasetOf(ownFile), first].map(
    ({ columns }) => new Map(columns.map(({ name, type }) => [name, type])),
  )
  const types = pairs.map(({ name, from }) => ({ column: from, type: ownTypes.get(name) ?? 'text' }))
  const habits = habitsFor(file, own)
  const isAlike = !Object.keys(habits).length && types.every(({ column, type }) => foundTypes.get(column) === type)
  const into = session.scratchFile('lariat')
  try {
    const kept = readDatabase(file, hasSourceCopy)
    const options = { ...reading.options, ...habits, types }
    if (!isAlike) await importFile({ source: kept ? file : source, kept, options, lenient: true, into }, watch)
    const table = await session.keepTable(id, isAlike ? file : into)
    const blank = { start: 0, rows: 0, known: [], skipsKnown: false }
    const step: Append = { kind: 'append', table, file: reading.file, pairs, after: dataset.key, ...blank }
    const earlier = settings.preparation.filter((one) => one.kind === 'append')
    return { names, ...(await runTask('previewAppend', { file: ownFile, earlier, step }, 'summing', watch)) }
  } finally {
    await removeWorkingFile(into)
  }
}

/** The columns on each side that these pairs leave free. */
function unpaired(found: string[], pairs: Pairs, { session }: Reader): AppendPreview['names'] {
  const without = (all: string[], side: 'name' | 'from'): string[] => [
    ...new Set(all).difference(new Set(pairs.map((pair) => pair[side]))),
  ]
  return { came: without(found, 'from'), went: without(namesOf(datasetOf(session.project.file)), 'name') }
}

/** Reads more rows into the project, and says what appending them would do. */
export async function offerRows(request: { source: string; name?: string }, context: Reader): Promise<AppendPreview> {
  const { source } = request
  if (extname(source).toLowerCase() === '.lariat') throw new Fault('bad-option', 'fault.combineProject')
  const file = await stage((into) => readLikeBefore({ ...request, into }, context), context)
  const found = namesOf(datasetOf(file))
  const pairs = pairsByName(found, context)
  offered = { file, source, names: unpaired(found, pairs, context), pairs }
  return preview(offered, pairs, context)
}

/** The run must have been made on just this table, less the last appends: any other may have seen the new rows. */
export async function testLastAppend({ session, watch }: Reader): Promise<Notice | null> {
  const { database, settings, file, ref, dataset } = await session.settled()
  const { preparation, shownRun } = settings
  const run = chosenRun(listRuns(database), shownRun)
  const last = preparation.findLastIndex(({ kind }) => kind === 'append')
  const step = preparation.at(last)
  if (!run || step?.kind !== 'append' || dataset.skippedSteps?.includes(last)) return null
  const since = preparation.findIndex((one) => one.kind === 'append' && one.after === run.dataKey)
  const then = preparation.filter(({ kind }, place) => kind !== 'append' || place < since)
  if (since < 0 || (await prepareTable(file, then, watch)).dataset.key !== run.dataKey)
    return { code: 'tested', kind: 'other', columns: [], values: { run: runName(run) } }
  const comparison = readResult(database, run.id)
  const model = chosenModel(comparison, run.model).model.name
  const request = { ref, step, comparison, model, run: runName(run), weights: run.spec.weights ?? null }
  return runTask('testOnAppended', { ...request, locale: currentLocale() }, 'predicting', watch)
}

export const appendHandlers: Handlers<
  Pick<typeof combineCalls, Extract<keyof typeof combineCalls, `append.${string}`>>
> = {
  async 'append.offer'(from, context) {
    if (from === 'clipboard') return withPasted(context, (pasted) => offerRows(pasted, context))
    const source = await context.desktop.chooseFile('data')
    return source ? offerRows({ source }, context) : null
  },
  'append.pair'(pairs, context) {
    if (!offered || !context.session.waiting.has(offered.file)) throw cancelled()
    return preview(offered, [...offered.pairs, ...pairs], context)
  },
  async 'append.review'({ earlier, step }, context) {
    const { file, database } = context.session.project
    const found = namesOf(readDocument(database, 'dataset', step.table))
    const namesakes = step.pairs.filter(({ name, from }) => foldWord(name) === foldWord(from))
    const outcome = await runTask('previewAppend', { file, earlier, step }, 'summing', context.watch)
    return { ...outcome, names: unpaired(found, namesakes, context) }
  },
  'append.test': (_, context) => testLastAppend(context),
}
