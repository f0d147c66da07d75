import { promisify } from 'node:util'
import { gunzip } from 'node:zlib'
import { Fault } from '@shared/fault'
import { LIMITS } from '@shared/reading'
import { memoryInput, tooLargeUnpacked, type Input } from './input'

/** In memory, so that no copy of the user's data is ever left on disk. */
export async function gunzipped(input: Input): Promise<Input> {
  const { file, size } = input
  const maxOutputLength = LIMITS.unpackedWorkbookBytes
  if (size > maxOutputLength) throw tooLargeUnpacked(file)
  const bytes = await promisify(gunzip)(input.read(0, size), { maxOutputLength, chunkSize: 1 << 20 }).catch((error) => {
    throw error.code === 'ERR_BUFFER_TOO_LARGE'
      ? tooLargeUnpacked(file)
      : new Fault('unreadable', 'fault.damagedFile', { file })
  })
  return memoryInput(bytes, file)
}
