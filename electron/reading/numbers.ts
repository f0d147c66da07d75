import type { ReadingOptions } from '@shared/reading'

/** A text that is a number. Its two readings are equal unless it is like 1,250; the other mark may not fit at all. */
export interface NumberReading {
  /** With a decimal point, or NaN. */
  point: number
  /** With a decimal comma, or NaN. */
  comma: number
  unit: string | null
}

const CURRENCY = String.raw`(?:[A-Z]{1,2}|k)?\p{Sc}|EUR|USD|GBP|CHF|CAD|AUD|JPY|CNY|INR|SEK|NOK|DKK|PLN|CZK|BRL|kr\.?|zł|Kč`
const SIGN = '[-+−–‑]'
const DRESSED = new RegExp(
  String.raw`^(${SIGN})?\s?(${CURRENCY}|%)?\s*(${SIGN})?([.,]?\d[\d.,\s'’]*?)(?:[eE](${SIGN}?\d+))?\s*(-)?\s*(${CURRENCY}|%)?$`,
  'u',
)
/** How a spreadsheet's accounting format shows zero. */
const ACCOUNTING_ZERO = new RegExp(String.raw`^(${CURRENCY})\s*-$|^-\s*(${CURRENCY})$`, 'u')
const IN_BRACKETS = /^([^(\d]{0,4})\((.+)\)(\D{0,4})$/
/** Groups of three digits; or of two before the last, as in India. */
const grouped = (group: string, mark: string): RegExp =>
  new RegExp(
    String.raw`^(\d*|[1-9]\d{0,2}(?:[${group}\s'’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}(?!${mark === ',' ? '' : ','}))(?:[${mark}](\d*))?$`,
  )
const WITH_POINT = grouped(',', '.')
const WITH_COMMA = grouped('.', ',')
const LONGEST_NUMBER = 400
/** A number that starts with a letter, and has no bracket, matches one of these. */
export const LETTERED_NUMBERS = [DRESSED, ACCOUNTING_ZERO]

function valueOf(digits: string, pattern: RegExp, exponent: number, sign: number): number {
  const match = pattern.exec(digits)
  if (!match) return NaN
  // Shifting the exponent keeps 7.3% the float64 nearest to 0.073, which dividing by 100 does not.
  const value = sign * Number(`${match[1].replace(/\D/g, '')}.${match[2] ?? ''}e${exponent}`)
  return Number.isFinite(value) ? value + 0 : NaN
}

/** Reads a trimmed text as people write numbers: 1 250,50 €, $1,200.00, (300.50), 12%, −4. */
export function readNumber(text: string): NumberReading | null {
  if (text.length > LONGEST_NUMBER) return null
  const bracketed = text.includes('(') ? IN_BRACKETS.exec(text) : null
  const match = DRESSED.exec(bracketed ? bracketed.slice(1).join('').trim() : text)
  if (!match) {
    const zero = ACCOUNTING_ZERO.exec(text)
    return zero && { point: 0, comma: 0, unit: zero[1] ?? zero[2] }
  }
  const [, before, prefix, inside, digits, power, after, suffix] = match
  const signs = [before, inside, after, bracketed ? '-' : undefined].filter(Boolean)
  if (signs.length > 1 || (prefix && suffix)) return null
  const unit = prefix ?? suffix ?? null
  const exponent = Number(power?.replace(/[−–‑]/, '-') ?? 0) - (unit === '%' ? 2 : 0)
  const sign = signs.length && signs[0] !== '+' ? -1 : 1
  // Nobody groups the digits of 1.250E3.
  const point = power && digits.includes(',') ? NaN : valueOf(digits, WITH_POINT, exponent, sign)
  const comma = power && digits.includes('.') ? NaN : valueOf(digits, WITH_COMMA, exponent, sign)
  return Number.isNaN(point) && Number.isNaN(comma) ? null : { point, comma, unit }
}

/** The numbers among the user's own spellings of "missing". */
export function declaredNumbers({ missing = [], decimal }: ReadingOptions): number[] {
  return missing.flatMap((text) => {
    const number = readNumber(text.trim())
    if (!number) return []
    return Number.isNaN(number.point) || (decimal === ',' && number.comma) ? number.comma : number.point
  })
}
