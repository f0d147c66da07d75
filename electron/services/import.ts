import { rm } from 'node:fs/promises'
import type { Watch } from '@shared/progress'
import type { ImportRequest } from '../reading/import'
import { runTask } from './data-tasks'

async function removeOnFailure(file: string, work: Promise<void>): Promise<void> {
  try {
    await work
  } catch (error) {
    await Promise.all([file, `${file}-journal`].map((path) => rm(path, { force: true })))
    throw error
  }
}

/** Reads a data file into a new database. */
export function importFile(request: ImportRequest, watch?: Watch): Promise<void> {
  return removeOnFailure(request.into, runTask('import', request, 'reading', watch))
}

/** Copies a saved project to a new working file, and checks it. The saved file is only read. */
export function checkProject(request: { source: string; into: string }, watch?: Watch): Promise<void> {
  return removeOnFailure(request.into, runTask('check', request, 'checking', watch))
}
