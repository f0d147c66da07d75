import { existsSync } from 'node:fs'
import { basename, extname, parse } from 'node:path'
import type { Origin, projectCalls, ProjectView } from '@shared/calls/project'
import type { ReadingOptions } from '@shared/reading'
import { t } from '@shared/wording'
import { isSameFile } from '../storage/save'
import { stampOf, type Stamp } from '../storage/stamp'
import { openExample } from './examples'
import type { Context, Handlers } from './handlers'
import { checkProject, importFile } from './import'
import { offerRetry, refusedFile } from './refused-file'
import type { Session } from './session'
import { removeWorkingFile } from './session-files'

function openFile(
  source: string,
  { session, watch }: Context,
  options: ReadingOptions = {},
): Promise<ProjectView | null> {
  const { name } = parse(source)
  if (extname(source).toLowerCase() === '.lariat')
    return session.start({ name, path: source, changed: false }, (into) => checkProject({ source, into }, watch), watch)
  const fill = (into: string): Promise<void> =>
    importFile({ source, options, into }, watch).catch((error) => offerRetry(source, error))
  return session.start({ name, path: null, changed: false }, fill, watch)
}

/** Unsaved work that a crash left behind. */
function leftBehind(session: Session): Session['memory']['unsaved'] {
  return session.memory.unsaved.filter(({ file }) => file !== session.workingFile && existsSync(file))
}

async function discardLeftover(id: string, session: Session): Promise<undefined> {
  const left = leftBehind(session).find(({ file }) => basename(file) === id)
  if (!left) return
  session.memory.swapUnsaved(left.file)
  await removeWorkingFile(left.file)
}

async function recover(id: string, { session, watch }: Context): Promise<ProjectView | null> {
  const left = leftBehind(session).find(({ file }) => basename(file) === id)
  if (!left) return null
  const { file, name, path, stamp } = left
  const fill = (into: string): Promise<Stamp> =>
    checkProject({ source: file, into, unsaved: name }, watch).then(() => stamp)
  const view = await session.start({ name, path, changed: true }, fill, watch)
  if (view) await discardLeftover(id, session)
  return view
}

/** A file that someone has changed since is worth opening again. */
async function isAlreadyOpen(path: string, session: Session): Promise<boolean> {
  const home = session.view()?.status.path
  return !!home && (await isSameFile(home, path)) && (await stampOf(path)) === session.project.stamp
}

async function open(origin: Origin, context: Context): Promise<ProjectView | null> {
  const { session, desktop } = context
  switch (origin.from) {
    case 'example':
      return openExample(origin.name, context)
    case 'recovery':
      return recover(origin.id, context)
    case 'refused': {
      const path = refusedFile()
      return path ? openFile(path, context, origin.options) : null
    }
    case 'recent':
      return session.memory.recent.includes(origin.path) ? openFile(origin.path, context) : null
    case 'dialog': {
      const path = await desktop.chooseFile('data-or-project')
      return path ? openFile(path, context) : null
    }
    case 'offered': {
      const path = desktop.takeOfferedFile()
      if (!path) return null
      if (!(await isAlreadyOpen(path, session))) return openFile(path, context)
      await desktop.warn(t('project.alreadyOpen', { project: session.project.status.name }))
      return null
    }
  }
}

export const projectHandlers: Handlers<typeof projectCalls> = {
  'project.start'(_, { session }) {
    return {
      recent: session.memory.recent.map((path) => ({ name: parse(path).name, path })),
      recoverable: leftBehind(session).map(({ file, name }) => ({ id: basename(file), name })),
    }
  },
  'project.discardRecoverable': (id, { session }) => discardLeftover(id, session),
  'project.current': (_, { session }) => session.view(),
  'project.open': open,
  async 'project.setSettings'(settings, { session, watch }) {
    const before = session.project.dataset
    await session.setSettings(settings, watch)
    const { status, dataset } = session.project
    return { changed: status.changed, ...(dataset !== before && { dataset }) }
  },
  async 'project.save'({ askWhere }, { session, watch }) {
    await session.save(askWhere, watch)
    return session.project.status
  },
  'project.close': (_, { session }) => session.close(),
}
