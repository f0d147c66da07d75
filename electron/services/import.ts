import { rm } from 'node:fs/promises'
import type { Watch } from '@shared/progress'
import type { ImportRequest } from '../reading/import'
import type { CheckRequest } from '../storage/check'
import type { Stamp } from '../storage/stamp'
import { runTask } from './data-tasks'

/** Where the user found each source, by its key. A project never holds a path, so it can never lead to a file. */
export const chosenPaths = new Map<string, string>()

async function removeOnFailure<Value>(file: string, work: Promise<Value>): Promise<Value> {
  try {
    return await work
  } catch (error) {
    await Promise.all([file, `${file}-journal`].map((path) => rm(path, { force: true })))
    throw error
  }
}

/** Reads a data file into a new database. */
export async function importFile(request: ImportRequest, watch?: Watch): Promise<void> {
  const sourceKey = await removeOnFailure(request.into, runTask('import', request, 'reading', watch))
  if (!request.kept) chosenPaths.set(sourceKey, request.source)
}

/** Copies a saved project to a new working file, and checks it. The saved file is only read. */
export function checkProject(request: CheckRequest, watch?: Watch): Promise<Stamp> {
  return removeOnFailure(request.into, runTask('check', request, 'checking', watch))
}
