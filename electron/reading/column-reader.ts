import type { DateOrder, Decimal } from '@shared/reading'
import { EXCEL_EPOCH, type Cell } from '../formats/source'
import { meaningOf, textOf, unwrap, type Meaning } from './cells'
import { dayOf } from './dates'
import { Dictionary, type WordBudget } from './dictionary'

/** How a column's cells become values. */
export interface Plan {
  kind: 'number' | 'date' | 'words'
  decimal: Decimal
  dateOrder: DateOrder
}

/** For cells with two possible readings: how many allow only the first, only the second, or differ between them. */
export class Votes {
  first = 0
  second = 0
  either = 0
  example = ''

  /** Counts a cell's vote, and returns its value: the preferred reading, unless only the other one fits. */
  choose(first: number, second: number, preferFirst: boolean, cell: Cell): number {
    if (first === second) return first
    if (Number.isNaN(first) || Number.isNaN(second)) {
      this[Number.isNaN(second) ? 'first' : 'second']++
      return Number.isNaN(second) ? first : second
    }
    if (this.either++ === 0) this.example = textOf(cell)
    return preferFirst ? first : second
  }
}

/** Counts the first few different texts. */
export class Tally {
  total = 0
  counts?: Map<string, number>

  add(text: string): void {
    this.total++
    const counts = (this.counts ??= new Map())
    if (counts.size < 100 || counts.has(text)) counts.set(text, (counts.get(text) ?? 0) + 1)
  }
}

const REMEMBERED_MEANINGS = 250
const EXAMPLE_LENGTH = 40

/** A number in a column of dates, as the user may insist: 20240309, a year, or a spreadsheet's serial number. */
function dayOfNumber(value: number): number {
  const [, year, month, day] = /^(\d{4})(?:(\d\d)(\d\d))?$/.exec(String(value)) ?? []
  if (year) return dayOf(year, Number(month ?? 1), Number(day ?? 1))
  return value >= 10_000 && value < 100_000 ? value - EXCEL_EPOCH : NaN
}

/** Turns a column's cells into values by a plan, and gathers what is needed to tell whether that plan was right. */
export class ColumnReader {
  /** Cells that went through `read`. All others of the column were plain numbers. */
  seen = 0
  padded = 0
  /** Some number was like 1.250. */
  endsInZero = false
  readonly numbers = new Tally()
  readonly dates = new Tally()
  readonly words = new Tally()
  readonly missing = new Tally()
  readonly units = new Tally()
  /** Point against comma, and day-first against month-first. */
  readonly marks = new Votes()
  readonly orders = new Votes()
  readonly dictionary?: Dictionary
  private meanings?: Map<string, Meaning>

  constructor(
    readonly plan: Plan,
    /** The user's own spellings of "missing", in lower case. */
    private readonly declaredMissing: ReadonlySet<string>,
    words?: { slot: number; budget: WordBudget },
  ) {
    if (words && plan.kind === 'words') this.dictionary = new Dictionary(words.slot, words.budget)
  }

  read(cell: Cell): number {
    this.seen++
    if (cell === '') return NaN
    if (typeof cell === 'number' && this.plan.kind === 'number') {
      this.numbers.total++
      return cell
    }
    const text = unwrap(textOf(cell))
    const declared = this.declaredMissing.size > 0 && this.declaredMissing.has(text.toLowerCase())
    const meaning: Meaning = declared
      ? { kind: 'error' }
      : typeof cell === 'string'
        ? this.meaningOf(text)
        : meaningOf(cell)
    const value = this.count(meaning, text)
    if (meaning.kind === 'blank' || meaning.kind === 'error') return NaN
    if (this.plan.kind === 'words') return this.dictionary?.codeOf(text) ?? 0
    if (meaning.kind === this.plan.kind) return value
    return meaning.kind === 'number' ? dayOfNumber(value) : NaN
  }

  private meaningOf(text: string): Meaning {
    const meanings = (this.meanings ??= new Map<string, Meaning>())
    let meaning = meanings.get(text)
    if (meaning) return meaning
    meaning = meaningOf(text)
    if (meanings.size < REMEMBERED_MEANINGS && meaning.kind !== 'number') meanings.set(text, meaning)
    return meaning
  }

  private count(meaning: Meaning, text: string): number {
    const { kind, decimal, dateOrder } = this.plan
    // Only the cells that a plan turns into blanks need to be named.
    const note = (tally: Tally, lost: boolean): void =>
      lost ? tally.add(text.slice(0, EXAMPLE_LENGTH)) : void tally.total++
    switch (meaning.kind) {
      case 'number':
        note(this.numbers, kind === 'date' && Number.isNaN(dayOfNumber(meaning.point)))
        if (meaning.padded) this.padded++
        this.endsInZero ||= meaning.point !== meaning.comma && /\.\d\d0/.test(text)
        if (meaning.unit) this.units.add(meaning.unit)
        return this.marks.choose(meaning.point, meaning.comma, decimal === '.', text)
      case 'date':
        note(this.dates, kind === 'number')
        return this.orders.choose(meaning.dayFirst, meaning.monthFirst, dateOrder === 'day-first', text)
      case 'word':
        note(this.words, kind !== 'words')
        break
      case 'missing':
      case 'error':
        note(this.missing, kind !== 'words' || meaning.kind === 'error')
    }
    return NaN
  }
}
