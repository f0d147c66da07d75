import { EventEmitter } from 'node:events'
import { closeSync, fsync } from 'node:fs'
import { access, chmod, constants, copyFile, open, rm, stat, writeFile } from 'node:fs/promises'
import { basename, dirname, resolve } from 'node:path'
import { promisify } from 'node:util'
import stubborn from 'stubborn-fs'
import { Fault } from '@shared/fault'
import { dropUnusedTables } from './extra-tables'
import { seal } from './seal'
import { followLinks, isInUse, sideFileOf, sweep } from './side-files'
import { stampOf, type Stamp } from './stamp'

/** An antivirus or a sync client holds a new file for a moment, and Windows then refuses to open or rename it. */
const RETRY = { timeout: 5000 }

async function flush(path: string, flags: 'r' | 'r+', mode?: number): Promise<void> {
  const descriptor = await stubborn.retry.open(flags === 'r' ? { timeout: 0 } : RETRY)(path, flags)
  try {
    // Memory sticks and some shared drives have no permissions to set.
    if (mode !== undefined) await chmod(path, mode).catch(() => undefined)
    await promisify(fsync)(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** Whatever links or spellings lead to it. */
export async function isSameFile(one: string, other: string): Promise<boolean> {
  const [a, b] = await Promise.all([one, other].map((path) => stat(path, { bigint: true }).catch(() => undefined)))
  if (!a || !b || a.dev !== b.dev || a.ino !== b.ino) return false
  // Some shared and virtual drives give every file one number: 0, or all ones.
  if (a.ino !== 0n && BigInt.asIntN(64, a.ino) !== -1n) return true
  const [first, second] = await Promise.all([one, other].map(async (path) => resolve(await followLinks(path))))
  // Such a drive may also keep the case as it was typed.
  return (
    first === second || (first.toLowerCase() === second.toLowerCase() && a.size === b.size && a.mtimeNs === b.mtimeNs)
  )
}

export async function refuseInputs(destination: string, inputs: readonly (string | null)[]): Promise<void> {
  for (const input of inputs)
    if (input !== null && (await isSameFile(input, destination)))
      throw new Fault('bad-option', 'fault.outputIsInput', { file: basename(destination) })
}

/** Tells of each draft before it is made, for a process that may be ended while it writes. */
export const drafts = new EventEmitter<{ begun: [draft: string] }>()

/** Runs `use` on a new empty draft, which has gone when this ends. `mode` is what the finished file should have. */
async function withDraft<Result>(
  destination: string,
  use: (paths: { draft: string; target: string; mode: number }) => Promise<Result>,
): Promise<Result> {
  const target = await followLinks(destination)
  const draft = sideFileOf(target, 'draft')
  await sweep(dirname(target))
  drafts.emit('begun', draft)
  try {
    const replaced = await stat(target).catch(() => undefined)
    if (replaced?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' })
    if (replaced) await access(target, constants.W_OK)
    await writeFile(draft, '', { flag: 'wx', mode: replaced ? 0o600 : 0o666 })
    return await use({ draft, target, mode: (replaced ?? (await stat(draft))).mode })
  } catch (error) {
    const { code: cause, syscall } = error as NodeJS.ErrnoException
    if (cause === undefined) throw error
    const file = basename(destination)
    // The folder took the draft and the file is not read-only, so Windows' "not permitted" means that it is open.
    const isHeld =
      cause === 'EBUSY' || (process.platform === 'win32' && syscall === 'rename' && /^E(PERM|ACCES)$/.test(cause))
    throw new Fault('bad-option', isHeld ? 'fault.heldOpen' : 'fault.cannotSave', { file, cause })
  } finally {
    await rm(draft, { force: true, recursive: true, maxRetries: 3 }).catch(() => undefined)
  }
}

/** Refuses now what saving would refuse after long work. */
export function checkWritable(destination: string): Promise<void> {
  return withDraft(destination, async ({ target }) => {
    const existing = await open(target, 'r+').catch((error) => {
      if (error.code !== 'ENOENT') throw error
    })
    await existing?.close()
  })
}

function viaDraft<Result>(
  destination: string,
  write: (draft: string) => Promise<Result>,
  beforeRenaming?: (draft: string) => Promise<void>,
): Promise<Result> {
  return withDraft(destination, async ({ draft, target, mode }) => {
    const result = await write(draft)
    await flush(draft, 'r+', mode)
    await beforeRenaming?.(draft)
    await stubborn.retry.rename(RETRY)(draft, target)
    // The new name outlasts a power cut once its folder is synced, which not every system can do.
    await flush(dirname(target), 'r').catch(() => undefined)
    return result
  })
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
  if (expected === undefined) return
  const found = await stampOf(destination)
  if (found === expected) return
  if (found === 'unread EBUSY') throw new Fault('bad-option', 'fault.heldOpen', { file })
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
      dropUnusedTables(workingFile, draft)
    },
    // Asked last, while the draft exists: of two that save at once, at least one sees the other.
    async (draft) => {
      await checkUndisturbed(destination, expected)
      saved = await stampOf(draft)
    },
  )
  return saved
}
