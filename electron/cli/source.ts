import { extname, parse } from 'node:path'
import { Fault } from '@shared/fault'
import type { ReadingOptions } from '@shared/reading'
import { checkProject, importFile } from '../services/import'
import { Session, type OpenProject } from '../services/session'
import { desktopOf } from './context'
import { terminalWatch } from './progress'
import { scratchFolder } from './scratch'

/** A data file or a project, as it was opened in a session that lasts as long as the command. */
export interface OpenedData extends Pick<OpenProject, 'stamp' | 'ref' | 'dataset' | 'settings'> {
  path: string
  session: Session
  importSeconds: number
}

async function open(path: string, fill: Parameters<Session['start']>[1]): Promise<OpenedData> {
  const start = performance.now()
  const session = new Session(scratchFolder(), desktopOf())
  // Without its path, since a command that only reads a project must not mark it as open.
  await session.start({ name: parse(path).name, path: null, changed: false }, fill, terminalWatch)
  const { stamp, ref, dataset, settings } = session.project
  return { path, session, stamp, ref, dataset, settings, importSeconds: (performance.now() - start) / 1000 }
}

/** A project, whatever its extension. */
export function openProject(path: string): Promise<OpenedData> {
  return open(path, (into) => checkProject({ source: path, into }, terminalWatch))
}

export async function openSource(path: string, options: ReadingOptions): Promise<OpenedData> {
  if (extname(path).toLowerCase() !== '.lariat')
    return open(path, (into) => importFile({ source: path, options, into }, terminalWatch))
  if (Object.values(options).some((value) => value !== undefined))
    throw new Fault('bad-option', 'cli.fault.projectIsRead')
  return openProject(path)
}
