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

/** Whatever links or spellings lead to it. */
async function isSameFile(one: string, other: string): Promise<boolean> {
  const [a, b] = await Promise.all([one, other].map((path) => stat(path, { bigint: true }).catch(() => undefined)))
  return !!a && !!b && a.dev === b.dev && a.ino === b.ino
}

export async function refuseInputs(destination: string, inputs: readonly (string | null)[]): Promise<void> {
  for (const input of inputs)
    if (input !== null && (await isSameFile(input, destination)))
      throw new Fault('bad-option', 'fault.outputIsInput', { file: basename(destination) })
}

/** Those being written, for a process that is told to end to remove. */
export const drafts = new Set<string>()

/**
 * Has `write` make a draft, then puts it at `destination`, which is at every moment the old file or the new, whole.
 * It refuses to replace any of `inputs`, the files that the new one is made from.
 */
export async function replaceFile<Result>(
  destination: string,
  write: (draft: string) => Promise<Result>,
  inputs: readonly (string | null)[] = [],
): Promise<Result> {
  await refuseInputs(destination, inputs)
  // Saving through a link changes the file that it points to.
  const target = await realpath(destination).catch(() => destination)
  const draft = join(dirname(target), `.${randomUUID()}.lariat-draft`)
  drafts.add(draft)
  try {
    const replaced = await stat(target).catch(() => undefined)
    if (replaced) await access(target, constants.W_OK)
    const result = await write(draft)
    await flush(draft, replaced?.mode)
    await rename(draft, target)
    return result
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined)
    const cause = (error as NodeJS.ErrnoException).code
    if (cause === undefined) throw error
    throw new Fault('bad-option', 'fault.cannotSave', { file: basename(destination), cause })
  } finally {
    drafts.delete(draft)
  }
}

/** Nothing may write to the working file until this ends. */
export function saveProject(workingFile: string, destination: string): Promise<void> {
  return replaceFile(destination, (draft) => copyFile(workingFile, draft, constants.COPYFILE_FICLONE))
}
