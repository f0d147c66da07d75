import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { basename, join } from 'node:path'

const JOURNAL = '-journal'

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

/** On Windows a file that another process still reads cannot go: the next start removes it. */
export async function removeWorkingFile(file: string): Promise<void> {
  await Promise.allSettled([file, file + JOURNAL].map((path) => rm(path, { force: true, recursive: true })))
}
