import { flagOf, foldWord } from '@shared/dataset'
import type { DateOrder, Decimal } from '@shared/reading'
import { cellIn, EXCEL_EPOCH, MS_PER_DAY, type Cell, type Stretch } from '../formats/source'
import { isMereWord, meaningOf, textOf, unwrap, type Meaning } from './cells'
import { dayOf, readFullDate, type DateReading } from './dates'
import { Dictionary, type WordBudget } from './dictionary'
import { MonthStarts } from './month-starts'
import type { NumberReading } from './numbers'
import { periodNumberOf } from './period-labels'
import { scaled, type Scale, type Suffixed } from './scale'
import { DURATION, SHORT_CLOCK } from './suffixes'
import { TextMemo } from './text-index'

/** How a column's cells become values. */
export interface Plan {
  kind: 'number' | 'date' | 'words'
  decimal: Decimal
  dateOrder: DateOrder
  scale: Scale
  /** Among words, NA and its like are blanks. */
  spellsBlanks?: boolean
  /** Among numbers, yes is 1 and no is 0. */
  takesFlags?: boolean
  /** Among numbers, “Week 12” is 12. */
  takesPeriods?: boolean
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

const REMEMBERED_MEANINGS = 1000
const MOST_LABELS = 400
const FIRST_WORDS = 3
const EXAMPLE_LENGTH = 40
const MOST_SUFFIXES = 40
/** Unlike “none” or “unknown”, these answer no question. */
const NO_ANSWER = /^(n[./ ]?[ad]\.?|nan|null|missing|<na>|\\n|\(blank\)|\(vide\)|[-–—?.]+)$/i
/** More digits than a float64 is sure to hold. */
const LONG_INTEGER = /^-?\d{16,}$/

/** A number in a column of dates, as the user may insist: 20240309, a year, or a spreadsheet's serial number. */
function dayOfNumber(value: number): number {
  const [, year, month, day] = /^(\d{4})(?:(\d\d)(\d\d))?$/.exec(String(value)) ?? []
  if (year) return dayOf(year, Number(month ?? 1), Number(day ?? 1))
  return value >= 10_000 && value < 100_000 ? value - EXCEL_EPOCH : NaN
}

/** Counts a cell. Only those that a plan turns into blanks need to be named. */
function note(tally: Tally, text: string, lost: boolean): void {
  if (lost) tally.add(text.slice(0, EXAMPLE_LENGTH))
  else tally.total++
}

/** Divides in place, and blanks what is not finite. Returns how many are. */
function divideFinite(values: Float64Array, unit: number): number {
  let count = 0
  for (let row = 0; row < values.length; row++)
    if (Number.isFinite(values[row])) {
      values[row] /= unit
      count++
    } else values[row] = NaN
  return count
}

/** Turns a column's cells into values by a plan, and gathers what is needed to tell whether that plan was right. */
export class ColumnReader {
  /** Cells that went through `read`. All others of the column were plain numbers. */
  seen = 0
  padded = 0
  longIntegers = 0
  /** Some number was like 1.250. */
  endsInZero = false
  /** The largest that was written with its sign, as a share. */
  topPercent = 0
  /** The cells that were taken as percentages without one. */
  barePercents = 0
  readonly numbers = new Tally()
  readonly dates = new Tally()
  readonly words = new Tally()
  readonly missing = new Tally()
  readonly units = new Tally()
  /** By suffix, or else by currency. These cells are among `numbers`, whether or not the plan allows them. */
  readonly suffixes = new Map<string, Suffixed>()
  /** Those that the plan does not allow. */
  readonly misfits = new Tally()
  /** Folded: the first words, and the spellings of “no answer”. */
  readonly firstWords = new Set<string>()
  readonly noAnswers = new Set<string>()
  /** The words that were read as numbers of periods. */
  readonly periodLabels = new Map<string, number>()
  /** Point against comma, and day-first against month-first. */
  readonly marks = new Votes()
  readonly orders = new Votes()
  readonly monthStarts = new MonthStarts()
  readonly dictionary?: Dictionary
  private meanings?: TextMemo<Meaning>
  /** The cells that were not among `meanings`. */
  private strangers = 0
  /** All that `dictionary` holds are words and nothing else, as they were written. So one that comes again is too. */
  private holdsMereWords = true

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
    if (this.dictionary && this.holdsMereWords && typeof cell === 'string') {
      const ticket = this.dictionary.ticketAgain(cell)
      const isKnown = !Number.isNaN(ticket)
      if (isKnown || (this.firstWords.size === FIRST_WORDS && !this.declaredMissing.size && isMereWord(cell))) {
        this.words.total++
        return isKnown ? ticket : this.dictionary.ticketFor(cell)
      }
    }
    return this.interpret(cell)
  }

  private interpret(cell: Cell): number {
    if (this.plan.kind === 'date' && typeof cell !== 'number' && !this.declaredMissing.size) {
      const date = typeof cell === 'string' ? readFullDate(cell) : { dayFirst: cell.day, monthFirst: cell.day }
      if (date) return this.countDate(date, cell)
    }
    const text = unwrap(textOf(cell))
    const declared = this.declaredMissing.size > 0 && this.declaredMissing.has(text.toLowerCase())
    const meaning: Meaning = declared
      ? { kind: 'error' }
      : typeof cell === 'string'
        ? this.meaningOf(text)
        : meaningOf(cell)
    const { spellsBlanks, takesFlags, takesPeriods } = this.plan
    const period = takesPeriods && !declared ? periodNumberOf(text) : NaN
    if (period >= 0 && this.periodLabels.size < MOST_LABELS) this.periodLabels.set(text, period)
    if (period >= 0) return this.read(period)
    if (takesFlags && meaning.kind === 'word' && flagOf(text) !== undefined) return this.read(Number(flagOf(text)))
    const isNoAnswer = spellsBlanks && meaning.kind === 'missing' && NO_ANSWER.test(text)
    const value = this.count(isNoAnswer ? { kind: 'error' } : meaning, text)
    if (isNoAnswer) return NaN
    if (meaning.kind === 'blank' || meaning.kind === 'error') return NaN
    if (this.plan.kind === 'words') {
      this.holdsMereWords &&= meaning.kind === 'word' && !meaning.measure && text === cell
      return this.dictionary?.ticketFor(text) ?? 0
    }
    if (meaning.kind === this.plan.kind || (meaning.kind === 'word' && this.plan.kind === 'number')) return value
    return meaning.kind === 'number' ? dayOfNumber(value) : NaN
  }

  /** Fills `out` as `read` would, from the row `from` on. */
  readAll(stretch: Stretch, from: number, out: Float64Array): void {
    const { kind } = this.plan
    if ('cellAt' in stretch || kind !== (stretch.areTimes ? 'date' : 'number') || this.declaredMissing.size) {
      for (let row = 0; row < out.length; row++) out[row] = this.read(cellIn(stretch, from + row))
      return
    }
    const { values, areTimes } = stretch
    out.set(values.subarray(from, from + out.length))
    this[areTimes ? 'dates' : 'numbers'].total += divideFinite(out, areTimes ? MS_PER_DAY : 1)
    this.seen += out.length
  }

  private meaningOf(text: string): Meaning {
    const meanings = (this.meanings ??= new TextMemo(REMEMBERED_MEANINGS))
    // Remembering only costs where most cells are new.
    const repeats = this.strangers < REMEMBERED_MEANINGS + this.seen / 2
    let meaning = repeats ? meanings.get(text) : undefined
    if (meaning) return meaning
    this.strangers++
    meaning = meaningOf(text)
    if (meaning.kind === 'word' && this.firstWords.size < FIRST_WORDS) this.firstWords.add(foldWord(text))
    if (meaning.kind === 'missing' && this.noAnswers.size < MOST_SUFFIXES && NO_ANSWER.test(text))
      this.noAnswers.add(foldWord(text))
    if (repeats && (meaning.kind !== 'number' || meaning.suffix)) meanings.add(text, meaning)
    return meaning
  }

  private suffixed(suffix: string): Suffixed {
    let seen = this.suffixes.get(suffix)
    if (!seen) this.suffixes.set(suffix, (seen = { count: 0, sum: 0, max: 0, sure: 0, offHour: 0 }))
    return seen
  }

  /** A number with a suffix or a currency, on the plan's scale. */
  private measure(number: NumberReading, suffix: string, isSure: boolean, text: string): number {
    const { kind, decimal, scale } = this.plan
    const value = this.marks.choose(number.point, number.comma, decimal === '.', text)
    const seen = this.suffixed(suffix)
    const hour = suffix === DURATION ? 3600 : suffix === SHORT_CLOCK ? 60 : 0
    seen.count++
    seen.sum += value
    if (value > seen.max) seen.max = value
    if (isSure) seen.sure++
    if (hour && (value % hour || value > 24 * hour)) seen.offHour++
    // The currency of $5m says what its m means.
    if (number.unit && number.unit !== suffix && number.unit !== '%') this.suffixed(number.unit)
    if (Number.isNaN(scale.factors.get(number.unit ?? suffix))) return NaN
    const factor = scale.factors.get(suffix) ?? (suffix === number.unit ? 1 : NaN)
    if (Number.isNaN(factor) && kind === 'number') this.misfits.add(text.slice(0, EXAMPLE_LENGTH))
    return scaled(value, factor)
  }

  private countDate({ dayFirst, monthFirst }: DateReading, cell: Cell): number {
    if (this.plan.kind === 'number') note(this.dates, textOf(cell), true)
    else this.dates.total++
    if (dayFirst !== monthFirst) this.monthStarts.add(dayFirst, monthFirst)
    return this.orders.choose(dayFirst, monthFirst, this.plan.dateOrder === 'day-first', cell)
  }

  private count(meaning: Meaning, text: string): number {
    const { kind, decimal } = this.plan
    switch (meaning.kind) {
      case 'number': {
        const { point, comma, unit, suffix = unit === '%' ? null : unit } = meaning
        note(this.numbers, text, kind === 'date' && (!!suffix || Number.isNaN(dayOfNumber(point))))
        if (meaning.padded) this.padded++
        if (text.length > 15 && LONG_INTEGER.test(text)) this.longIntegers++
        this.endsInZero ||= point !== comma && /\.\d\d0/.test(text)
        if (unit) this.units.add(unit)
        if (suffix) return this.measure(meaning, suffix, true, text)
        const value = this.marks.choose(point, comma, decimal === '.', text)
        if (unit) this.topPercent = Math.max(this.topPercent, Math.abs(value))
        return value
      }
      case 'date':
        return this.countDate(meaning, text)
      case 'word': {
        const { measure } = meaning
        if (measure && (this.suffixes.size < MOST_SUFFIXES || this.suffixes.has(measure.suffix))) {
          note(this.numbers, text, kind === 'date')
          return this.measure(measure, measure.suffix, false, text)
        }
        note(this.words, text, kind !== 'words')
        break
      }
      case 'missing':
      case 'error':
        note(this.missing, text, kind !== 'words' || meaning.kind === 'error')
    }
    return NaN
  }
}
