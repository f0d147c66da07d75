import { foldWord } from '@shared/dataset'
import type { SpilledWords } from '../storage/spilled-words'

/** Spellings that all the dictionaries of one import may hold in memory. Further words go to disk. */
export interface WordBudget {
  left: number
  readonly spill: SpilledWords
}

/** Even past the budget, so that a small category is never on disk. */
const ALWAYS_IN_MEMORY = 300

/** Numbers the words of a column. "Paris", "paris " and "PARIS" are one word, in its most frequent spelling. */
export class Dictionary {
  size = 0
  private readonly codes = new Map<string, number>()
  private readonly spellings = new Map<string, { code: number; count: number }>()

  constructor(
    private readonly slot: number,
    private readonly budget: WordBudget,
  ) {}

  codeOf(text: string): number {
    const known = this.spellings.get(text)
    if (known) {
      known.count++
      return known.code
    }
    const key = foldWord(text)
    let code = this.codes.get(key)
    if (this.budget.left <= 0 && this.spellings.size >= ALWAYS_IN_MEMORY) {
      code ??= this.budget.spill.codeOf(this.slot, key, text, this.size)
    } else {
      this.budget.left -= 1 + (text.length >> 6)
      this.codes.set(key, (code ??= this.size))
      this.spellings.set(text, { code, count: 1 })
    }
    if (code === this.size) this.size++
    return code
  }

  /** In the order of their codes. */
  *words(): Generator<string> {
    const commonest: { text: string; count: number }[] = []
    for (const [text, { code, count }] of this.spellings)
      if (count > (commonest[code]?.count ?? 0)) commonest[code] = { text, count }
    for (const { text } of commonest) yield text.normalize()
    if (this.size > commonest.length) yield* this.budget.spill.words(this.slot)
  }
}
