import { isoDate } from '@shared/dataset'
import type { Cell } from '../formats/source'
import { readDate, YEAR_AT_END, type DateReading } from './dates'
import { LETTERED_NUMBERS, readNumber, type NumberReading } from './numbers'
import { isSureMeasure, readMeasure, STARTS_AS_NUMBER, type Measure } from './suffixes'

export type Meaning =
  | ({ kind: 'number'; padded: boolean; suffix?: string } & NumberReading)
  | ({ kind: 'date' } & DateReading)
  /** `missing` means so among numbers, and is a word among words; an `error` of a spreadsheet is never a word. */
  | { kind: 'blank' | 'missing' | 'error' }
  /** With a `measure`, it is a number if the rest of its column is written so too. */
  | { kind: 'word'; measure?: Measure }

const MISSING =
  /^(n[./ ]?[adcrs]\.?|nan|nat|null|none|nil|missing|unknown|inconnu|k\. ?a\.|\\n|<na>|\(blank\)|\(vide\)|[-–—−?.…_:*/]+|[-+]?inf(inity)?|: [a-z]{1,3}|traces?|tr|[<>≤≥]=? ?([-+]?[.,]?\d[\d.,]*(e[-+]?\d+)? ?%?|lo[dq]|l[dq]))$/i
/** The commonest cell by far. */
const PLAIN_DECIMAL = /^-?\d{1,20}\.\d{1,20}$/
/** With a decimal comma, 1.250 is a thousand and more. */
const MAY_BE_GROUPED = /^-?[1-9]\d{0,2}\.\d{3}$/
/** Digits and signs as East Asian keyboards type them, and the invisible marks that come with pasted text. */
const ODD_FORM = /[！-～\u200b-\u200f\u202a-\u202e\ufeff]/g
const SPREADSHEET_ERROR = /^(#(N\/A|N\/D|NV|[\p{L}/0¡¿]+[!?]|#+)|Err:\d{3})$/u
const UNIT =
  /^(?:[kMm]?\p{Sc}[kMm]?|[kM]?(?:EUR|USD|GBP|CHF)|euros?|dollars?|%|‰|° ?[CFK]?|deg ?[CF]?|[kcdmµμn]?(?:m|g|l|L|s|mol)|[kMGmh]?(?:W|Wh|J|Pa|N|V|Hz|cal|bar)|t|h|K|ha|lbs?|oz|ft|sq ?ft|in|mi|mph|mpg|hp|rpm|pp[mb]|psi|dB|min|sec|hrs?|hours?|days?|weeks?|months?|yrs?|years?|ans?|jours?|mois|Jahre|pcs|units?|count|people|thousands|millions|tonnes|percent)(?:[²³]|\^?[23])?$/u

const anyOf = (patterns: RegExp[]): string =>
  patterns.map(({ source, ignoreCase }) => `(?${ignoreCase ? 'i' : ''}:${source})`).join('|')
/** Rules out in one test all that `readMeaning` would try on a text that starts with a letter, as most words do. */
const MERE_WORD = new RegExp(
  `^(?=[A-Za-z])(?!${anyOf([...LETTERED_NUMBERS, STARTS_AS_NUMBER, MISSING])})` +
    // A class without surrogates is scanned twice as fast.
    String.raw`[^(:\ud800-\u{10ffff}${ODD_FORM.source.slice(1, -1)}]*$(?<!\s|${YEAR_AT_END.source})`,
  'u',
)
const WORD: Meaning = { kind: 'word' }

export function textOf(cell: Cell | undefined): string {
  if (typeof cell === 'string') return cell.trim()
  return cell === undefined ? '' : typeof cell === 'number' ? String(cell) : isoDate(cell.day)
}

export function isBlank(cell: Cell | undefined): boolean {
  return cell === undefined || cell === '' || (typeof cell === 'string' && cell.trim() === '')
}

/** Takes off what makes Excel keep a cell as text: ="01200", '01200 or '+50 years. */
export function unwrap(text: string): string {
  return text[0] === '=' || text[0] === "'" ? text.replace(/^="(.*)"$|^'(?=[-+=@\d][^']*$)/, '$1') : text
}

/** A word with no space around it, that is plainly nothing else. Some other texts are words too. */
export const isMereWord = (text: string): boolean => MERE_WORD.test(text)

export function meaningOf(cell: Cell | undefined): Meaning {
  if (typeof cell === 'number') return { kind: 'number', padded: false, point: cell, comma: cell, unit: null }
  if (typeof cell === 'object') return { kind: 'date', dayFirst: cell.day, monthFirst: cell.day }
  if (cell === undefined) return { kind: 'blank' }
  return isMereWord(cell) ? WORD : readMeaning(cell)
}

/** Tries each way that a text may be a value. */
export function readMeaning(cell: string): Meaning {
  if (PLAIN_DECIMAL.test(cell)) {
    const comma = MAY_BE_GROUPED.test(cell) ? +cell.replace('.', '') : NaN
    return { kind: 'number', padded: false, point: +cell + 0, comma, unit: null }
  }
  const text = unwrap(textOf(cell)).replace(ODD_FORM, (sign) => (sign >= '！' ? sign.normalize('NFKC') : ''))
  if (text === '') return { kind: 'blank' }
  if (/^(0|[1-9]\d{0,14})$/.test(text)) return meaningOf(Number(text))
  if (/\d|^-.|.-$/.test(text)) {
    const number = readNumber(text)
    if (number) return { kind: 'number', padded: /^0\d+$/.test(text), ...number }
    const date = readDate(text)
    if (date) return { kind: 'date', ...date }
    const measure = readMeasure(text)
    if (measure)
      return isSureMeasure(measure) ? { kind: 'number', padded: false, ...measure } : { kind: 'word', measure }
  }
  return { kind: SPREADSHEET_ERROR.test(text) ? 'error' : MISSING.test(text) ? 'missing' : 'word' }
}

export function isValue(cell: Cell | undefined): boolean {
  const { kind } = meaningOf(cell)
  return kind === 'number' || kind === 'date'
}

/** The unit that a text is, without its brackets: "kg", "(k€)", "[mg/100 g]". */
export function unitOf(text: string): string | null {
  const unit = text.replace(/^[([](.*)[)\]]$/, '$1').replace(/^(in|en) /, '')
  return unit.length <= 20 && unit.split(/ ?[/·] ?(?:100 ?)?/).every((part) => UNIT.test(part)) ? unit : null
}

/** The unit at the end of a header such as "Revenue (k€)" or "Rent €". */
export function unitInName(name: string): string | null {
  const ending = /[([][^()[\]]{1,24}[)\]]$|(?<= )(k?\p{Sc}|%)$/u.exec(name)
  return ending && ending[0] !== '(s)' ? unitOf(ending[0]) : null
}
