// The command's folders in the temporary one. Each names its owner, so that what a killed one left can be removed.
import { lstatSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Fault } from '@shared/fault'
import { isRunning, thisComputer } from './side-files'

const prefix = (): string => `lariat-${thisComputer()}-`

/** What cannot go now, as an open file on Windows, is left for a later sweep. */
export function removeQuietly(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true })
  } catch {
    return
  }
}

/** Removes this user's folders whose commands are gone. */
export function sweepScratch(): void {
  try {
    for (const name of readdirSync(tmpdir()).filter((name) => name.startsWith(prefix()))) {
      const pid = /^(\d+)-\w{6}$/.exec(name.slice(prefix().length))?.[1]
      const folder = join(tmpdir(), name)
      const isOwn = !process.getuid || lstatSync(folder, { throwIfNoEntry: false })?.uid === process.getuid()
      // A container gives each command the same number.
      if (pid && isOwn && (Number(pid) === process.pid || !isRunning(Number(pid)))) removeQuietly(folder)
    }
  } catch {
    return
  }
}

/** Only its owner can read it. A process has one. */
export function makeScratch(): string {
  sweepScratch()
  try {
    return mkdtempSync(join(tmpdir(), `${prefix()}${process.pid}-`))
  } catch {
    const variable = process.platform === 'win32' ? 'TEMP' : 'TMPDIR'
    throw new Fault('bad-option', 'cli.fault.temporary', { folder: tmpdir(), variable })
  }
}
