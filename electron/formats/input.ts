import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { Fault } from '@shared/fault'
import { LIMITS } from '@shared/reading'

/** The bytes of a data file, on disk or in memory. */
export interface Input {
  /** The name to call it by in a message. */
  readonly file: string
  readonly size: number
  /** Shorter than `length` at the end of the file. May use `spare`, of that length, in place of new memory. */
  read(position: number, length: number, spare?: Buffer): Buffer
  close(): void
}

export function fileFault(error: unknown, file: string): Fault {
  return new Fault('unreadable', 'fault.cannotOpen', { file, cause: (error as NodeJS.ErrnoException).code ?? '' })
}

export function tooLargeUnpacked(file: string): Fault {
  return new Fault('too-large', 'fault.largeArchive', { file, limit: LIMITS.unpackedWorkbookBytes / 1e6 })
}

export function tooLargeWorkbook(file: string): Fault {
  return new Fault('too-large', 'fault.largeWorkbook', { file, limit: LIMITS.unpackedWorkbookBytes / 1e6 })
}

export function memoryInput(bytes: Buffer, file: string): Input {
  return { file, size: bytes.length, read: (at, length) => bytes.subarray(at, at + length), close() {} }
}

const EDGE_BYTES = 4096

/** Refuses a file that changes while it is open, since its pieces would come from two versions. */
export function fileInput(path: string, file: string): Input {
  const attempt = <Value>(action: () => Value): Value => {
    try {
      return action()
    } catch (error) {
      throw fileFault(error, file)
    }
  }
  const descriptor = attempt(() => openSync(path, 'r'))
  const stats = fstatSync(descriptor)
  if (!stats.isFile()) {
    closeSync(descriptor)
    throw fileFault({ code: 'EISDIR' }, file)
  }
  const edges = (): Buffer => {
    const bytes = Buffer.alloc(2 * EDGE_BYTES)
    readSync(descriptor, bytes, 0, EDGE_BYTES, 0)
    readSync(descriptor, bytes, EDGE_BYTES, EDGE_BYTES, Math.max(0, stats.size - EDGE_BYTES))
    return bytes
  }
  const edgesAtStart = attempt(edges)
  const hasChanged = (): boolean => {
    const { size, mtimeMs, ctimeMs } = fstatSync(descriptor)
    // A copy may put the time of modification back; but a rename or a virus scan moves the other time too.
    return (
      size !== stats.size || mtimeMs !== stats.mtimeMs || (ctimeMs !== stats.ctimeMs && !edges().equals(edgesAtStart))
    )
  }
  return {
    file,
    size: stats.size,
    read(position, length, spare) {
      const bytes = spare ?? Buffer.allocUnsafeSlow(Math.max(0, Math.min(length, stats.size - position)))
      const count = attempt(() => readSync(descriptor, bytes, 0, bytes.length, position))
      if (attempt(hasChanged)) throw new Fault('unreadable', 'fault.sourceChanged', { file })
      return bytes.subarray(0, count)
    },
    close: () => closeSync(descriptor),
  }
}

export function keptCopy(input: Input): Buffer | undefined {
  return input.size <= LIMITS.keptSourceBytes ? input.read(0, input.size) : undefined
}
