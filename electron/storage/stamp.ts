import { createHash } from 'node:crypto'
import { open, type FileHandle } from 'node:fs/promises'

/** Differs once a project's contents do. Null where there is no file. */
export type Stamp = string | null

/** SQLite counts its commits in a file's first bytes, and what was written last lies near one of its ends. */
const END_BYTES = 8 << 20

/** Its time plays no part: sync clients and memory sticks round it, or set it again. */
export async function stampOf(path: string): Promise<Stamp> {
  let file: FileHandle | undefined
  try {
    file = await open(path)
    const { size } = await file.stat()
    const hash = createHash('sha256')
    for (const start of new Set([0, Math.max(0, size - END_BYTES)])) {
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(Math.min(size, END_BYTES)), { position: start })
      hash.update(buffer.subarray(0, bytesRead))
    }
    return `${size} ${hash.digest('hex')}`
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    return code === 'ENOENT' || code === 'ENOTDIR' ? null : `unread ${code}`
  } finally {
    await file?.close()
  }
}
