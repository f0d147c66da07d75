// The two kinds of file that Lariat puts beside a user's: a draft while it writes, and a mark while a project is open.
// Each names its owner, so that any other Lariat can tell whether it is still wanted.
import { readdir, realpath, rm, stat, writeFile } from 'node:fs/promises'
import { hostname } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { digest } from './digest'

const RENEW_MS = 30_000
/** Nothing else says that an owner on another computer is gone. It allows for clocks that differ a little. */
const ABANDONED_MS = 5 * 60_000
const NAME = /^\.lariat-(?<subject>[\da-f]{8})-(?<computer>[\da-f]{8})-(?<pid>\d+)-\d+\.(draft|open)$/

const shortDigest = (text: string): string => digest(text).slice(0, 8)
export const thisComputer = (): string => shortDigest(hostname())
let made = 0

/** Saving through a link changes the file that it points to. */
export function followLinks(path: string): Promise<string> {
  return realpath(path).catch(() => path)
}

export function sideFileOf(target: string, kind: 'draft' | 'open'): string {
  const parts = [shortDigest(basename(target)), thisComputer(), process.pid, ++made]
  return join(dirname(target), `.lariat-${parts.join('-')}.${kind}`)
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/** Removes the side files whose owners are gone. Gives the subjects of those that other programs still hold. */
export async function sweep(folder: string): Promise<string[]> {
  const held: string[] = []
  for (const name of await readdir(folder).catch(() => [])) {
    const { subject, computer, pid } = NAME.exec(name)?.groups ?? {}
    if (!subject) continue
    const isLocal = computer === thisComputer()
    if (isLocal && Number(pid) === process.pid) continue
    const stats = await stat(join(folder, name)).catch(() => undefined)
    const isRecent = !!stats && Math.abs(Date.now() - stats.ctimeMs) < ABANDONED_MS
    if (isRecent && (!isLocal || isRunning(Number(pid)))) held.push(subject)
    else await rm(join(folder, name)).catch(() => undefined)
  }
  return held
}

/** Whether another Lariat has this file open, or is writing it. */
export async function isInUse(path: string): Promise<boolean> {
  const target = await followLinks(path)
  return (await sweep(dirname(target))).includes(shortDigest(basename(target)))
}

/** Tells other Lariats which project is open. It only warns: a folder that takes no mark is no obstacle. */
export class OpenMark {
  private held?: { file: string; timer: NodeJS.Timeout }

  async moveTo(path: string | null): Promise<void> {
    const left = this.held
    this.held = undefined
    if (path) {
      const file = sideFileOf(await followLinks(path), 'open')
      const renew = (): Promise<void> => writeFile(file, '').catch(() => undefined)
      this.held = { file, timer: setInterval(renew, RENEW_MS).unref() }
      await renew()
    }
    clearInterval(left?.timer)
    if (left) await rm(left.file).catch(() => undefined)
  }
}
