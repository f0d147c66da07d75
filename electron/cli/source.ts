import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { extname, join } from 'node:path'
import { clearLine, cursorTo } from 'node:readline'
import type { Dataset } from '@shared/dataset'
import { Fault } from '@shared/fault'
import type { Watch } from '@shared/progress'
import type { ReadingOptions } from '@shared/reading'
import { defaultSettings, type Settings } from '@shared/settings'
import { t } from '@shared/wording'
import { prepareTable } from '../services/data'
import { checkProject, importFile } from '../services/import'
import { readDatabase } from '../storage/database'
import { drafts } from '../storage/save'
import { readSettings } from '../storage/settings'
import type { Stamp } from '../storage/stamp'
import type { TableRef } from '../storage/table'

/** A data file or a project, in a working file that lasts as long as the command. */
export interface Source {
  path: string
  /** Of a project, as it was read. */
  stamp: Stamp
  workingFile: string
  ref: TableRef
  dataset: Dataset
  settings: Settings
  importSeconds: number
}

function showOnTerminal(text: string): void {
  if (!process.stderr.isTTY) return
  cursorTo(process.stderr, 0)
  process.stderr.write(text)
  clearLine(process.stderr, 1)
}

export const terminalWatch: Watch = {
  onProgress: process.stderr.isTTY
    ? ({ stage, share }) => showOnTerminal(t('cli.progress', { stage, share }))
    : undefined,
}

export function clearProgress(): void {
  showOnTerminal('')
}

/** Only its owner can read it, and it goes when the command ends, however that comes about. */
function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'lariat-'))
  const remove = (): void => [folder, ...drafts].forEach((path) => rmSync(path, { recursive: true, force: true }))
  process.once('exit', remove)
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(signal, () => {
      clearProgress()
      remove()
      process.kill(process.pid, signal)
    })
  return folder
}

/** A project for its runs alone, whatever its extension. */
export async function openProject(path: string): Promise<Pick<Source, 'workingFile' | 'settings'>> {
  const workingFile = join(scratchFolder(), 'working')
  await checkProject({ source: path, into: workingFile }, terminalWatch)
  return { workingFile, settings: readDatabase(workingFile, readSettings) }
}

export async function openSource(path: string, options: ReadingOptions): Promise<Source> {
  const start = performance.now()
  const workingFile = join(scratchFolder(), 'working')
  const isProject = extname(path).toLowerCase() === '.lariat'
  if (isProject && Object.values(options).some((value) => value !== undefined))
    throw new Fault('bad-option', 'cli.fault.projectIsRead')
  const stamp = isProject ? await checkProject({ source: path, into: workingFile }, terminalWatch) : null
  if (!isProject) await importFile({ source: path, options, into: workingFile }, terminalWatch)
  const settings = isProject ? readDatabase(workingFile, readSettings) : defaultSettings
  const prepared = await prepareTable(workingFile, settings.preparation, terminalWatch)
  return { path, stamp, workingFile, settings, ...prepared, importSeconds: (performance.now() - start) / 1000 }
}
