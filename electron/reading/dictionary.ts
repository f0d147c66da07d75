import { foldWord } from '@shared/dataset'
import type { SpilledWords } from '../storage/spilled-words'
import { MOST_LEVELS } from './categories'
import { doubled, TextIndex } from './text-index'

/** The bytes that all the dictionaries of one import may still fill. Further words go to disk. */
export interface WordBudget {
  left: number
  readonly spill: SpilledWords
}

/** What a spelling costs, beside its characters. */
const BYTES_PER_SPELLING = 32

/** Numbers the words of a column. "Paris", "paris " and "PARIS" are one word, in its most frequent spelling. */
export class Dictionary {
  size = 0
  private readonly spellings = new TextIndex()
  private waiting: string[] = []
  /** By spelling. */
  private codes = new Int32Array(4)
  private counts = new Int32Array(4)

  constructor(
    private readonly slot: number,
    private readonly budget: WordBudget,
  ) {}

  /** Words are looked up in batches, which is far quicker. Returns a ticket, which `settle` turns into the code. */
  ticketFor(text: string): number {
    return this.waiting.push(text) - 1
  }

  /** The ticket of a spelling that is settled already, while they are few enough to look up one at a time; or NaN. */
  ticketAgain(text: string): number {
    const { spellings } = this
    const known = spellings.size > MOST_LEVELS ? -1 : spellings.find(text, spellings.hashOf(text))
    if (known < 0) return NaN
    this.counts[known]++
    return -1 - this.codes[known]
  }

  /** `values` holds blanks, and every ticket given since the last call. */
  settle(values: Float64Array): void {
    const { spellings, waiting } = this
    const hashes = waiting.map((text) => spellings.hashOf(text))
    spellings.prefetch(hashes)
    for (let row = 0; row < values.length; row++) {
      const ticket = values[row]
      if (ticket < 0) values[row] = -1 - ticket
      else if (ticket >= 0) values[row] = this.codeOf(waiting[ticket], hashes[ticket])
    }
    this.waiting = []
  }

  private codeOf(text: string, hash: number): number {
    const { spellings, budget } = this
    const known = spellings.find(text, hash)
    if (known >= 0) {
      this.counts[known]++
      return this.codes[known]
    }
    const alike = spellings.metHash ? spellings.find(text, hash, true) : -1
    let code = alike < 0 ? this.size : this.codes[alike]
    // Even past the budget, a category stays in memory.
    if (budget.left > 0 || spellings.size <= MOST_LEVELS) {
      budget.left -= BYTES_PER_SPELLING + text.length * (spellings.isAscii ? 1 : 2)
      const added = spellings.add(text, hash)
      if (added === this.codes.length) [this.codes, this.counts] = [doubled(this.codes), doubled(this.counts)]
      this.codes[added] = code
      this.counts[added] = 1
    } else if (alike < 0) code = budget.spill.codeOf(this.slot, foldWord(text), text, code)
    if (code === this.size) this.size++
    return code
  }

  /** In the order of their codes. */
  *words(): Generator<string> {
    const { spellings, codes, counts } = this
    const commonest = new Int32Array(spellings.size)
    let inMemory = 0
    for (let spelling = 0; spelling < spellings.size; spelling++) {
      const code = codes[spelling]
      if (code === inMemory) commonest[inMemory++] = spelling
      else if (counts[spelling] > counts[commonest[code]]) commonest[code] = spelling
    }
    for (let code = 0; code < inMemory; code++) {
      const text = spellings.at(commonest[code])
      yield spellings.isAscii ? text : text.normalize()
    }
    if (this.size > inMemory) yield* this.budget.spill.words(this.slot)
  }
}
