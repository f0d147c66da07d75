import { access, constants, copyFile, open, rename, rm, stat, writeFile } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { Fault } from '@shared/fault'
import { seal } from './seal'
import { followLinks, isInUse, sideFileOf, sweep } from './side-files'
import { stampOf, type Stamp } from './stamp'

async function flush(path: string, flags: 'r' | 'r+', mode?: number): Promise<void> {
  const handle = await open(path, flags)
  try {
    // Memory sticks and some shared drives have no permissions to set.
    if (mode !== undefined) await handle.chmod(mode).catch(() => undefined)
    await handle.sync()
  } finally {
    await handle.close()
  }
}

/** Whatever links or spellings lead to it. */
export async function isSameFile(one: string, other: string): Promise<boolean> {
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

async function viaDraft<Result>(
  destination: string,
  write: (draft: string) => Promise<Result>,
  beforeRenaming?: (draft: string) => Promise<void>,
): Promise<Result> {
  const target = await followLinks(destination)
  const draft = sideFileOf(target, 'draft')
  await sweep(dirname(target))
  drafts.add(draft)
  try {
    const replaced = await stat(target).catch(() => undefined)
    if (replaced) await access(target, constants.W_OK)
    await writeFile(draft, '', { flag: 'wx', mode: replaced ? 0o600 : 0o666 })
    const { mode } = replaced ?? (await stat(draft))
    const result = await write(draft)
    await flush(draft, 'r+', mode)
    await beforeRenaming?.(draft)
    await rename(draft, target)
    // The new name outlasts a power cut once its folder is synced, which not every system can do.
    await flush(dirname(target), 'r').catch(() => undefined)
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
  return viaDraft(destination, write)
}

/** Refuses a destination that another Lariat is using, or that is no longer as `expected`, if that is given. */
export async function checkUndisturbed(destination: string, expected?: Stamp): Promise<void> {
  const file = basename(destination)
  if (await isInUse(destination)) throw new Fault('bad-option', 'fault.openElsewhere', { file })
  const found = await stampOf(destination)
  if (expected === undefined || found === expected) return
  throw new Fault('bad-option', found === null ? 'fault.projectMoved' : 'fault.projectChanged', { file })
}

/** Nothing may write to the working file until this ends. Gives the saved file's stamp. */
export async function saveProject(workingFile: string, destination: string, expected?: Stamp): Promise<Stamp> {
  let saved: Stamp = null
  await viaDraft(
    destination,
    async (draft) => {
      await seal(workingFile)
      await copyFile(workingFile, draft, constants.COPYFILE_FICLONE)
    },
    // Asked last, while the draft exists: of two that save at once, at least one sees the other.
    async (draft) => {
      await checkUndisturbed(destination, expected)
      saved = await stampOf(draft)
    },
  )
  return saved
}
