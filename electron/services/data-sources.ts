import { existsSync } from 'node:fs'
import { rm, writeFile } from 'node:fs/promises'
import { extname } from 'node:path'
import { cancelled, Fault } from '@shared/fault'
import type { Reading, ReadingOptions } from '@shared/reading'
import { t } from '@shared/wording'
import { readDatabase } from '../storage/database'
import { hasSourceCopy, readDocument } from '../storage/documents'
import { runTask } from './data-tasks'
import type { Context } from './handlers'
import { chosenPaths, importFile } from './import'
import { removeWorkingFile } from './session-files'

/** Reads a table into a new database. */
export type Fill = (into: string) => Promise<void>

export const readingOf = (file: string): Reading => readDatabase(file, (database) => readDocument(database, 'reading'))

/** What another table leaves in doubt is read as in the project's `own`. Empty if it already was. */
export function habitsFor(file: string, own: Reading): Pick<ReadingOptions, 'dateOrder' | 'decimal'> {
  const { dateOrder, decimal, separator } = readingOf(file)
  const { notices } = readDatabase(file, (database) => readDocument(database, 'dataset'))
  const [datesInDoubt, numbersInDoubt] = ['ambiguous-date', 'ambiguous-number'].map((doubt) =>
    notices.some(({ code }) => code === doubt),
  )
  const sharesMark = !!own.options.decimal || own.separator === separator
  return {
    ...(datesInDoubt && (own.options.dateOrder || own.dateOrder !== dateOrder) && { dateOrder: own.dateOrder }),
    ...(numbersInDoubt && sharesMark && (own.options.decimal || own.decimal !== decimal) && { decimal: own.decimal }),
  }
}

const columnNamesOf = (file: string): string[] =>
  readDatabase(file, (database) => readDocument(database, 'dataset').columns.map(({ name }) => name))

/** Reads a table into a working copy that waits beside the project's own. */
export async function stage(fill: Fill, { session }: Pick<Context, 'session'>): Promise<string> {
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

/** Hands `read` the clipboard's table as a file, for as long as it runs. */
export async function withPasted<Value>(
  { session, desktop }: Context,
  read: (pasted: { source: string; name: string }) => Promise<Value>,
): Promise<Value> {
  const text = await desktop.readClipboard()
  if (!/\S\s*[\r\n]\s*\S/.test(text)) throw new Fault('no-data', 'fault.nothingToPaste')
  const source = session.scratchFile('txt')
  try {
    await writeFile(source, text, { mode: 0o600 })
    return await read({ source, name: t('data.pastedName') })
  } finally {
    await rm(source, { force: true })
  }
}

/** Reads the source of a working file in another way. Null if the user, asked where it now is, backs out. */
export async function sourceAgain(
  file: string,
  options: ReadingOptions,
  { desktop, watch }: Context,
): Promise<Fill | null> {
  const { sheet, sourceKey } = readingOf(file)
  const kept = readDatabase(file, hasSourceCopy) && (options.sheet ?? sheet) === sheet
  const known = chosenPaths.get(sourceKey)
  const source = kept ? file : known && existsSync(known) ? known : await desktop.chooseFile('data')
  return source ? (into) => importFile({ source, kept, options, lenient: true, into }, watch) : null
}

/**
 * Reads next month's file as this month's was read. Where that gives other columns, the layout has changed: the header
 * is looked for by the columns' names, and failing that the file is read afresh, with the columns' own overrules alone.
 */
export async function readLikeBefore(
  request: { source: string; name?: string; into: string },
  { session, watch }: Pick<Context, 'session' | 'watch'>,
): Promise<void> {
  const { source, into } = request
  if (extname(source).toLowerCase() === '.lariat') throw new Fault('bad-option', 'fault.replaceByProject')
  const { file, options: before } = readingOf(session.project.file)
  const names = columnNamesOf(session.project.file)
  const afresh = { types: before.types, missing: before.missing }
  const isAlike = !request.name && extname(source).toLowerCase() === extname(file).toLowerCase()
  const alike: ReadingOptions = isAlike ? { ...before, keepRows: undefined } : afresh

  const read = (options: ReadingOptions): Promise<void> => importFile({ ...request, options, lenient: true }, watch)
  const unlessRefused = <Value>(work: Promise<Value>): Promise<Value | undefined> =>
    work.catch((error) => {
      if (error instanceof Fault && error.data.code !== 'cancelled') return undefined
      throw error
    })
  const hasMostNames = (): boolean => 2 * new Set(columnNamesOf(into)).intersection(new Set(names)).size > names.length

  const isRead = await unlessRefused(read(alike).then(() => true))
  if (isRead && hasMostNames()) return
  const usedRow = isRead && readingOf(into).headerRow
  for (const options of new Set([alike, afresh])) {
    const headerRow = await unlessRefused(runTask('findHeader', { source, options, names }, 'reading', watch))
    if (headerRow === undefined) continue
    if (options === alike && headerRow === usedRow) return
    await removeWorkingFile(into)
    return read({ ...options, headerRow })
  }
  if (isRead && !alike.headerRow) return
  await removeWorkingFile(into)
  return read(isRead ? { ...alike, headerRow: undefined } : afresh)
}
