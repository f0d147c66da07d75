import { existsSync } from 'node:fs'
import { copyFile } from 'node:fs/promises'
import { extname, parse } from 'node:path'
import type { Origin, projectCalls, ProjectView } from '@shared/calls/project'
import { openExample } from './examples'
import type { Context, Handlers } from './handlers'
import { checkProject, importFile } from './import'

function openFile(source: string, { session, watch }: Context): Promise<ProjectView | null> {
  const { name } = parse(source)
  if (extname(source).toLowerCase() === '.lariat')
    return session.start({ name, path: source, changed: false }, (into) => checkProject({ source, into }, watch), watch)
  const fill = (into: string): Promise<unknown> => importFile({ source, options: {}, into }, watch)
  return session.start({ name, path: null, changed: false }, fill, watch)
}

async function recover({ session, watch }: Context): Promise<ProjectView | null> {
  const { unsaved } = session.memory
  if (!unsaved) return null
  const { file, name, path } = unsaved
  async function fill(into: string): Promise<void> {
    // With its journal, SQLite takes back a change that the crash cut short.
    if (existsSync(`${file}-journal`)) await copyFile(`${file}-journal`, `${into}-journal`)
    await copyFile(file, into)
  }
  return session.start({ name, path, changed: true }, fill, watch)
}

async function open(origin: Origin, context: Context): Promise<ProjectView | null> {
  const { session, desktop } = context
  switch (origin.from) {
    case 'example':
      return openExample(origin.name, context)
    case 'recovery':
      return recover(context)
    case 'recent':
      return session.memory.recent.includes(origin.path) ? openFile(origin.path, context) : null
    default: {
      const path = origin.from === 'dialog' ? await desktop.chooseFile('data-or-project') : desktop.takeOfferedFile()
      return path ? openFile(path, context) : null
    }
  }
}

export const projectHandlers: Handlers<typeof projectCalls> = {
  'project.start'(_, { session }) {
    const { recent, unsaved } = session.memory
    return {
      recent: recent.map((path) => ({ name: parse(path).name, path })),
      recoverable: unsaved && existsSync(unsaved.file) ? unsaved.name : null,
    }
  },
  'project.current': (_, { session }) => session.view(),
  'project.open': open,
  async 'project.setSettings'(settings, { session, watch }) {
    const before = session.project.dataset
    await session.setSettings(settings, watch)
    const { status, dataset } = session.project
    return dataset === before ? { status } : { status, dataset }
  },
  async 'project.save'({ askWhere }, { session, watch }) {
    await session.save(askWhere, watch)
    return session.project.status
  },
  'project.close': (_, { session }) => session.close(),
}
