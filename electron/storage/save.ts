import { randomUUID } from 'node:crypto'
import { access, constants, copyFile, open, realpath, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Fault } from '@shared/fault'

async function flush(path: string, mode?: number): Promise<void> {
  const handle = await open(path, 'r+')
  try {
    if (mode !== undefined) await handle.chmod(mode)
    await handle.sync()
  } finally {
    await handle.close()
  }
}

/** Has `write` make a draft, then puts it at `destination`, which is at every moment the old file or the new, whole. */
export async function replaceFile(destination: string, write: (draft: string) => Promise<void>): Promise<void> {
  // Saving through a link changes the file that it points to.
  const target = await realpath(destination).catch(() => destination)
  const draft = join(dirname(target), `.${randomUUID()}.lariat-draft`)
  try {
    const replaced = await stat(target).catch(() => undefined)
    if (replaced) await access(target, constants.W_OK)
    await write(draft)
    await flush(draft, replaced?.mode)
    await rename(draft, target)
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined)
    const cause = (error as NodeJS.ErrnoException).code ?? ''
    throw new Fault('bad-option', 'fault.cannotSave', { file: basename(destination), cause })
  }
}

/** Nothing may write to the working file until this ends. */
export function saveProject(workingFile: string, destination: string): Promise<void> {
  return replaceFile(destination, (draft) => copyFile(workingFile, draft, constants.COPYFILE_FICLONE))
}
