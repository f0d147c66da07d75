import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'

const JOURNAL = '-journal'
/** How long closing a project waits for its file to be let go. */
const RELEASE_MS = 2000

/** The folder of working copies, which is Lariat's alone. */
export class WorkingFiles {
  private readonly folder: string

  /** Clears away what earlier sessions left, but for the files to `keep`. */
  constructor(dataFolder: string, keep: readonly string[]) {
    this.folder = join(dataFolder, 'working')
    mkdirSync(this.folder, { recursive: true, mode: 0o700 })
    const isKept = (name: string): boolean => keep.some((file) => name.startsWith(basename(file)))
    for (const name of readdirSync(this.folder)) if (!isKept(name)) void removeWorkingFile(join(this.folder, name))
  }

  newPath(extension: string): string {
    return join(this.folder, `${randomUUID()}.${extension}`)
  }
}

/** The other processes that read working files, each as the means to make it close one. */
export const readers = new Set<(file: string) => Promise<unknown>>()

/** On Windows a file cannot go while a process reads it. One that a long job holds goes when that job ends. */
export async function removeWorkingFile(file: string): Promise<void> {
  const remove = async (): Promise<boolean> => {
    const removals = [file, file + JOURNAL].map((path) => rm(path, { force: true, recursive: true }))
    return (await Promise.allSettled(removals)).every(({ status }) => status === 'fulfilled')
  }
  const released = Promise.all([...readers].map((release) => release(file)))
  if (!(await remove())) await Promise.race([released.then(remove), setTimeout(RELEASE_MS)])
}
