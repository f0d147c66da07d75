import { foldWord } from '@shared/dataset'

const PAGE_BITS = 10
const PAGE_SIZE = 1 << PAGE_BITS
const REMEMBERED_FOLDS = 300

export function doubled(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(2 * numbers.length)
  longer.set(numbers)
  return longer
}

/** FNV-1a, blind to spaces and to the case of ASCII letters. Odd if the text goes beyond ASCII. */
function blindHash(text: string): number {
  let hash = 0x811c9dc5 | 0
  let units = 0
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at)
    units |= unit
    if (unit > 32) hash = Math.imul(hash ^ (unit | 32), 0x01000193)
  }
  // 30 bits, so that it needs no box in an array.
  return ((hash ^ (hash >>> 15)) & 0x3ffffffe) | (units > 127 ? 1 : 0)
}

const tagOf = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> 24 || 1

/**
 * Numbers texts in the order they are added. With millions of them, a `Map` takes several times the time and memory.
 * Here they are joined into pages, and a search for a new one reads just the small array of tags.
 */
export class TextIndex {
  size = 0
  /** Whether the last search met a text of the same hash. If not, none folds alike. */
  metHash = false
  private readonly pages: { joined: string; bounds: Uint32Array }[] = []
  private loose: string[] = []
  private hashes = new Int32Array(4)
  /** Open addressing, at most half full: a byte of the hash, or 0 for a free place; and the text's number. */
  private tags = new Uint8Array(8)
  private indices = new Int32Array(8)
  private foldedHashes?: Map<string, number>
  /** Kept, or the compiler would drop the reads. */
  private prefetched = 0

  /** Whether all the texts that were hashed are ASCII. */
  get isAscii(): boolean {
    return !this.foldedHashes
  }

  /** The same for texts that fold alike. */
  hashOf(text: string): number {
    const hash = blindHash(text)
    if ((hash & 1) === 0) return hash
    const known = (this.foldedHashes ??= new Map<string, number>())
    let folded = known.get(text)
    if (folded !== undefined) return folded
    folded = blindHash(foldWord(text))
    if (known.size < REMEMBERED_FOLDS) known.set(text, folded)
    return folded
  }

  /** Brings the places of these hashes into the processor's cache, all at once rather than by one wait each. */
  prefetch(hashes: readonly number[]): void {
    const { tags } = this
    for (const hash of hashes) this.prefetched ^= tags[(hash >>> 1) & (tags.length - 1)]
  }

  /** The number of this text, or with `folded` of one that folds alike; or -1. */
  find(text: string, hash: number, folded = false): number {
    const { tags } = this
    const mask = tags.length - 1
    const tag = tagOf(hash)
    this.metHash = false
    for (let place = (hash >>> 1) & mask; tags[place] !== 0; place = (place + 1) & mask) {
      if (tags[place] !== tag) continue
      const index = this.indices[place]
      if (this.hashes[index] !== hash) continue
      this.metHash = true
      if (folded ? foldWord(this.at(index)) === foldWord(text) : this.at(index) === text) return index
    }
    return -1
  }

  add(text: string, hash: number): number {
    if (this.size === this.hashes.length) {
      this.hashes = doubled(this.hashes)
      this.tags = new Uint8Array(2 * this.hashes.length)
      this.indices = new Int32Array(this.tags.length)
      for (let index = 0; index < this.size; index++) this.place(index)
    }
    if (this.loose.push(text) === PAGE_SIZE) this.pack()
    this.hashes[this.size] = hash
    this.place(this.size)
    return this.size++
  }

  at(index: number): string {
    const at = index % PAGE_SIZE
    if (index >> PAGE_BITS === this.pages.length) return this.loose[at]
    const { joined, bounds } = this.pages[index >> PAGE_BITS]
    return joined.slice(bounds[at], bounds[at + 1])
  }

  private place(index: number): void {
    const { tags } = this
    const hash = this.hashes[index]
    const mask = tags.length - 1
    let place = (hash >>> 1) & mask
    while (tags[place] !== 0) place = (place + 1) & mask
    tags[place] = tagOf(hash)
    this.indices[place] = index
  }

  private pack(): void {
    const { loose } = this
    const bounds = new Uint32Array(PAGE_SIZE + 1)
    for (let at = 0; at < PAGE_SIZE; at++) bounds[at + 1] = bounds[at] + loose[at].length
    this.pages.push({ joined: loose.join(''), bounds })
    this.loose = []
  }
}

/** Remembers something of up to `capacity` texts. */
export class TextMemo<Value> {
  private readonly texts = new TextIndex()
  private readonly values: Value[] = []

  constructor(private readonly capacity: number) {}

  get(text: string): Value | undefined {
    const index = this.texts.find(text, this.texts.hashOf(text))
    return index < 0 ? undefined : this.values[index]
  }

  add(text: string, value: Value): void {
    if (this.values.length < this.capacity) this.values[this.texts.add(text, this.texts.hashOf(text))] = value
  }
}
