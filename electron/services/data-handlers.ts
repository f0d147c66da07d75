import { existsSync } from 'node:fs'
import { rm, writeFile } from 'node:fs/promises'
import { extname } from 'node:path'
import type { ColumnChanges, dataCalls } from '@shared/calls/data'
import type { ProjectView } from '@shared/calls/project'
import type { Column } from '@shared/dataset'
import { Fault } from '@shared/fault'
import type { Reading, ReadingOptions } from '@shared/reading'
import type { Settings } from '@shared/settings'
import { t } from '@shared/wording'
import { readDatabase } from '../storage/database'
import { hasSourceCopy, readDocument } from '../storage/documents'
import { histogramsOf, pageOf } from './data-pages'
import type { Context, Handlers } from './handlers'
import { chosenPaths, importFile } from './import'

type Fill = (into: string) => Promise<void>

const storedColumns = (file: string): Column[] =>
  readDatabase(file, (database) => readDocument(database, 'dataset').columns)

function changesBetween(before: Column[], after: Column[]): ColumnChanges {
  const [old, fresh] = [before, after].map((columns) => new Map(columns.map(({ name, type }) => [name, type])))
  return {
    came: [...fresh.keys()].filter((name) => !old.has(name)),
    went: [...old.keys()].filter((name) => !fresh.has(name)),
    retyped: [...fresh].flatMap(([name, to]) => {
      const from = old.get(name) ?? to
      return from === to ? [] : [{ name, from, to }]
    }),
  }
}

/** The settings, without the columns that went. A group or time column stays named: random folds would flatter. */
function without(went: string[], settings: Settings): Settings {
  const gone = new Set<string | null>(went)
  const stays = (name: string | null): boolean => !gone.has(name)
  const { selection, target, excluded, exploredFeature } = settings
  return {
    ...settings,
    target: stays(target) ? target : null,
    exploredFeature: stays(exploredFeature) ? exploredFeature : null,
    excluded: excluded.filter(stays),
    selection: { ...selection, ticked: selection.ticked.filter(stays) },
  }
}

async function switchData(
  fill: Fill,
  { session, watch }: Context,
): Promise<{ view: ProjectView; changes: ColumnChanges }> {
  const before = storedColumns(session.project.file)
  let changes: ColumnChanges = { came: [], went: [], retyped: [] }
  const fillAndCompare: Fill = async (into) => {
    await fill(into)
    changes = changesBetween(before, storedColumns(into))
  }
  const view = await session.replaceData(fillAndCompare, watch, (settings) => without(changes.went, settings))
  return { view, changes }
}

function pasted(options: ReadingOptions, { session, desktop, watch }: Context): Fill {
  return async (into) => {
    const text = await desktop.readClipboard()
    if (!/\S\s*[\r\n]\s*\S/.test(text)) throw new Fault('no-data', 'fault.nothingToPaste')
    const source = session.scratchFile('txt')
    try {
      await writeFile(source, text, { mode: 0o600 })
      await importFile({ source, name: t('data.pastedName'), options, lenient: true, into }, watch)
    } finally {
      await rm(source, { force: true })
    }
  }
}

/** Next month's file is read as this month's was; if it is laid out otherwise, only its columns' overrules carry over. */
function nextFile(source: string, { file, options }: Reading, { watch }: Context): Fill {
  const { types, missing } = options
  return async (into) => {
    const read = (options: ReadingOptions): Promise<void> => importFile({ source, options, lenient: true, into }, watch)
    if (extname(source).toLowerCase() === '.lariat') throw new Fault('bad-option', 'fault.replaceByProject')
    if (extname(source).toLowerCase() !== extname(file).toLowerCase()) return read({ types, missing })
    await read({ ...options, keepRows: undefined }).catch((error) => {
      if (error instanceof Fault && error.data.code === 'bad-option') return read({ types, missing })
      throw error
    })
  }
}

async function reread(options: ReadingOptions, context: Context): Promise<ProjectView | null> {
  const { session, desktop, watch } = context
  const { file, database } = await session.settled()
  const { sheet, sourceKey } = readDocument(database, 'reading')
  const kept = hasSourceCopy(database) && (options.sheet ?? sheet) === sheet
  const known = chosenPaths.get(sourceKey)
  const source = kept ? file : known && existsSync(known) ? known : await desktop.chooseFile('data')
  if (!source) return null
  return (await switchData((into) => importFile({ source, kept, options, lenient: true, into }, watch), context)).view
}

export const dataHandlers: Handlers<typeof dataCalls> = {
  'data.page': ({ rows, columns }, { session }) => pageOf(session.project.ref, rows, columns),
  'data.histograms': (columns, { session }) => histogramsOf(session.project.ref, columns),
  'data.reading'(_, { session }) {
    const { database } = session.project
    return { ...readDocument(database, 'reading'), sourceKept: hasSourceCopy(database) }
  },
  'data.reread': reread,
  async 'data.replace'(from, context) {
    const reading = readDocument(context.session.project.database, 'reading')
    const { types, missing } = reading.options
    if (from === 'clipboard') return switchData(pasted({ types, missing }, context), context)
    const source = await context.desktop.chooseFile('data')
    return source ? switchData(nextFile(source, reading, context), context) : null
  },
  'data.paste': (_, context) =>
    context.session.start(
      { name: t('data.pastedName'), path: null, changed: true },
      pasted({}, context),
      context.watch,
    ),
}
