import { crc32 } from 'node:zlib'
import type { Database, Statement } from 'better-sqlite3'
import { blockId, MAIN_TABLE, WORDS_PER_PAGE } from './dataset-schema'

export class BlockReader {
  private readonly chunks: Statement<[number], Buffer>
  private readonly words: Statement<[number], Buffer>

  constructor(
    database: Database,
    private readonly table = MAIN_TABLE,
  ) {
    this.chunks = database.prepare<[number], Buffer>('SELECT bytes FROM chunks WHERE id = ?').pluck()
    this.words = database.prepare<[number], Buffer>('SELECT bytes FROM words WHERE id = ?').pluck()
  }

  chunk(slot: number, chunk: number): Float64Array {
    const bytes = this.chunks.get(blockId(this.table, slot, chunk))
    if (!bytes) throw new RangeError(`No chunk ${chunk} in slot ${slot}`)
    return new Float64Array(bytes.buffer, bytes.byteOffset, bytes.length / Float64Array.BYTES_PER_ELEMENT)
  }

  /** Empty past the last page. */
  wordPage(slot: number, page: number): string[] {
    const bytes = this.words.get(blockId(this.table, slot, page))
    return bytes ? JSON.parse(bytes.toString()) : []
  }

  allWords(slot: number): string[] {
    const words: string[] = []
    for (let page = 0; words.length === page * WORDS_PER_PAGE; page++) words.push(...this.wordPage(slot, page))
    return words
  }
}

export class BlockWriter {
  private readonly chunks: Statement<[number, number, Uint8Array]>
  private readonly words: Statement<[number, number, Uint8Array]>

  constructor(
    private readonly database: Database,
    /** The slots whose values are worth keeping; by default, all. */
    private readonly kept?: ReadonlySet<number>,
    private readonly table = MAIN_TABLE,
  ) {
    this.chunks = database.prepare('REPLACE INTO chunks (id, crc, bytes) VALUES (?, ?, ?)')
    this.words = database.prepare('INSERT INTO words (id, crc, bytes) VALUES (?, ?, ?)')
  }

  /** The checksums of all that was written, in order. */
  readonly checksums: number[] = []

  chunk(slot: number, chunk: number, values: Float64Array): void {
    if (this.kept && !this.kept.has(slot)) return
    this.write(
      this.chunks,
      blockId(this.table, slot, chunk),
      new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
    )
  }

  allWords(slot: number, words: Iterable<string>): void {
    let page: string[] = []
    let pages = 0
    // Fresh memory for each page would cost more than writing it.
    let bytes = Buffer.alloc(0)
    const flush = (): void => {
      const json = JSON.stringify(page)
      if (bytes.length < 3 * json.length) bytes = Buffer.allocUnsafe(4 * json.length)
      this.write(this.words, blockId(this.table, slot, pages++), bytes.subarray(0, bytes.write(json)))
      page = []
    }
    for (const word of words) if (page.push(word) === WORDS_PER_PAGE) flush()
    if (page.length) flush()
  }

  clear(): void {
    const ids = [this.table, this.table + 1].map((table) => blockId(table, 0, 0))
    for (const blocks of ['chunks', 'words'])
      this.database.prepare(`DELETE FROM ${blocks} WHERE id >= ? AND id < ?`).run(ids)
    this.checksums.length = 0
  }

  private write(statement: Statement<[number, number, Uint8Array]>, id: number, bytes: Uint8Array): void {
    const checksum = crc32(bytes)
    this.checksums.push(checksum)
    statement.run(id, checksum, bytes)
  }
}
