import { knownUnit, multiplierOf, type Unit } from './suffixes'

/** The codes that a sign may stand for. */
const CODES: Record<string, string> = {
  '€': 'EUR',
  euro: 'EUR',
  euros: 'EUR',
  '£': 'GBP',
  $: 'USD CAD AUD',
  dollar: 'USD CAD AUD',
  dollars: 'USD CAD AUD',
  US$: 'USD',
  C$: 'CAD',
  CA$: 'CAD',
  A$: 'AUD',
  AU$: 'AUD',
  R$: 'BRL',
  '¥': 'JPY CNY',
  '₹': 'INR',
  kr: 'SEK NOK DKK',
  'kr.': 'SEK NOK DKK',
  zł: 'PLN',
  Kč: 'CZK',
}
const CODE_NAMES = new Set(['CHF', ...Object.values(CODES).flatMap((codes) => codes.split(' '))])

/** A currency as a unit: k€ is a thousand of €. */
export function currencyOf(text: string): Unit | undefined {
  const [, before, sign, after] = /^([kKM]?)(.+?)((?<=\p{Sc})[kKM])?$/u.exec(text) ?? []
  const isCurrency = (some: string): boolean =>
    Object.hasOwn(CODES, some) || CODE_NAMES.has(some) || /^[A-Z]{0,2}\p{Sc}$/u.test(some)
  if (sign && isCurrency(sign)) return { name: text, dimension: sign, size: multiplierOf(after ?? before) ?? 1 }
  return isCurrency(text) ? { name: text, dimension: text, size: 1 } : undefined
}

export function isSameCurrency(one: Unit, other: Unit): boolean {
  const codesOf = ({ dimension }: Unit): Set<string> => new Set((CODES[dimension] ?? String(dimension)).split(' '))
  return !codesOf(one).isDisjointFrom(codesOf(other))
}

/** What two spellings of a word for a unit have in common. */
export function unitKey(text: string): string {
  return knownUnit(text)?.name ?? text.toLowerCase().replace(/(?<=..)s$/, '')
}

/** Whether figures in one unit can stand for figures in the other: $ and USD, or kg and kilos. */
export function isSameUnit(one: string, other: string): boolean {
  const [first, second] = [currencyOf(one), currencyOf(other)]
  if (first && second) return first.size === second.size && isSameCurrency(first, second)
  return unitKey(one) === unitKey(other)
}
