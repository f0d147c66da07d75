// The XML files inside an xlsx, each parsed as it is unpacked.
import { StringDecoder } from 'node:string_decoder'
import { crc32, createInflateRaw } from 'node:zlib'
import { decodeXML } from 'entities/decode'
import { Parser } from 'saxen'
import type { Entry, ZipFile } from 'yauzl'
import { Fault } from '@shared/fault'
import { LIMITS } from '@shared/reading'
import { tooLargeWorkbook } from './input'

export type Attributes = Record<string, string | undefined>

/** Names come without their prefixes. Attributes are not decoded, and must be asked for at once. */
export interface XmlHandlers {
  open(name: string, attributes: () => Attributes): void
  close?(name: string): void
  text?(text: string): void
}

/** Large, so that another thread unpacks the next piece while this one is parsed. */
const PIECE_BYTES = 1 << 17

const localName = (name: string): string => (name.length > 2 ? name.slice(name.indexOf(':') + 1) : name)

export const decoded = (text: string): string => (text.includes('&') ? decodeXML(text) : text)

/** A workbook writes what XML cannot hold as _x000D_. */
export function unescaped(text: string): string {
  if (text.includes('_x'))
    text = text.replace(/_x([\da-f]{4})_/gi, (_, unit) => String.fromCharCode(parseInt(unit, 16)))
  return text.includes('\r') ? text.replaceAll('\r\n', '\n') : text
}

export interface Archive {
  file: string
  bytes: Buffer
  zip: ZipFile
  entries: Entry[]
}

export class Parts {
  private readonly file: string
  private readonly entries: Map<string, Entry>

  constructor(private readonly archive: Archive) {
    this.file = archive.file
    this.entries = new Map(archive.entries.map((entry) => [entry.fileName.toLowerCase(), entry]))
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase())
  }

  /** From the archive's directory, so that none of a huge part is unpacked. */
  checkSize(path: string): void {
    if (this.entryOf(path).uncompressedSize > LIMITS.unpackedWorkbookBytes) throw tooLargeWorkbook(this.file)
  }

  async read(path: string, handlers: XmlHandlers): Promise<void> {
    this.checkSize(path)
    await this.readUntil(path, handlers, () => false)
  }

  async readUntil(path: string, handlers: XmlHandlers, isEnough: () => boolean | Promise<boolean>): Promise<void> {
    const steps = this.steps(path, handlers)
    try {
      while (!(await steps.next()).done && !(await isEnough()));
    } finally {
      await steps.return()
    }
  }

  /** Pauses after each piece, so that the rest can be left unread. */
  async *steps(path: string, handlers: XmlHandlers): AsyncGenerator<void, void> {
    const parser = new Parser()
      .on('openTag', (name, attributes) => handlers.open(localName(name), attributes))
      .on('closeTag', (name) => handlers.close?.(localName(name)))
      .on('text', (text) => handlers.text?.(decoded(text)))
      .on('cdata', (text) => handlers.text?.(text))
    const entry = this.entryOf(path)
    let [decoder, rest, size, checksum] = [undefined as { write(bytes: Buffer): string } | undefined, '', 0, 0]
    try {
      for await (const bytes of await this.unpack(entry)) {
        size += bytes.length
        checksum = crc32(bytes, checksum)
        if (size > entry.uncompressedSize || rest.length > LIMITS.rowBytes) throw this.damaged()
        if (size > LIMITS.unpackedWorkbookBytes) throw tooLargeWorkbook(this.file)
        // Only the mark of UTF-16 starts with such a byte.
        decoder ??= bytes[0] >= 0xfe ? (await import('iconv-lite')).default.getDecoder('utf16') : new StringDecoder()
        const text = decoder.write(bytes)
        // The parser would misread a tag that is cut inside an attribute that holds a “>”.
        const cut = text.lastIndexOf('<')
        if (cut >= 0) parser.write([rest, text.slice(0, cut)].join(''))
        rest = cut < 0 ? rest + text : text.slice(cut)
        yield
      }
      if (checksum !== entry.crc32) throw this.damaged()
      parser.write(rest).end()
    } catch (error) {
      throw error instanceof Fault ? error : this.damaged()
    }
  }

  damaged(): Fault {
    return new Fault('unreadable', 'fault.damagedWorkbook', { file: this.file })
  }

  private entryOf(path: string): Entry {
    const entry = this.entries.get(path.toLowerCase())
    if (!entry) throw this.damaged()
    if (entry.isEncrypted()) throw new Fault('unreadable', 'fault.password', { file: this.file })
    return entry
  }

  private async unpack(entry: Entry): Promise<AsyncIterable<Buffer>> {
    if (entry.compressionMethod === 0) return this.archive.zip.openReadStreamPromise(entry)
    const { fileDataStart: start } = await this.archive.zip.readLocalFileHeaderPromise(entry, { minimal: true })
    const packed = this.archive.bytes.subarray(start, start + entry.compressedSize)
    return createInflateRaw({ chunkSize: PIECE_BYTES }).end(packed)
  }
}
