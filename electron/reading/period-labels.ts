// Periods that are counted in words, such as “Week 12”, “FY2019” and “2019/20”. As numbers, they put rows in time.
import { besidesPeriod, periodNamedBy, type Period } from '../engine/compute/periods'
import type { Cell } from '../formats/source'
import { isBlank, textOf } from './cells'
import { monthOf } from './dates'

const COUNTED =
  /^(fy|year|yr|année|month|mois|week|wk|semaine|sem|day|jour|period|période|[yqmwsdjpt])[-. _]?(\d{1,4})$/i
const TWO_YEARS = /^(?:fy ?)?((?:19|20)\d\d)[-/–](?:19|20)?(\d\d)$/i
/** Up to a year of months are kinds of rows, as much as they are times. */
const MOST_AS_KINDS = 12
const PARTS_OF_YEAR: Partial<Record<Period, number>> = { quarter: 4, month: 12, week: 53 }

/** NaN for any other text. */
export function periodNumberOf(text: string): number {
  if (/^\p{L}+\.?$/u.test(text)) return monthOf(text.replace('.', ''))
  const [, year, next] = TWO_YEARS.exec(text) ?? []
  return year && (Number(year) + 1) % 100 === Number(next) ? Number(year) : Number(COUNTED.exec(text)?.[2])
}

export const mayCountPeriods = (name: string): boolean => !!periodNamedBy(name)

/** A year beside its month, week or quarter, or the other way round. Together they date a row. */
function isHalfOfDate(name: string, names: readonly string[]): boolean {
  const isYear = (own: string): boolean => periodNamedBy(own)?.period === 'year'
  const isPart = (own: string): boolean => (periodNamedBy(own)?.period ?? '') in PARTS_OF_YEAR
  const others = names.filter((other) => besidesPeriod(other) === besidesPeriod(name))
  return isYear(name) ? others.some(isPart) : isPart(name) && others.some(isYear)
}

/** `names` are all the table's. */
export function countsPeriods(
  name: string,
  names: readonly string[],
  first: Cell | undefined,
  cellsOf: () => (Cell | undefined)[],
): boolean {
  if (Number.isNaN(periodNumberOf(textOf(first))) || !mayCountPeriods(name)) return false
  const texts = cellsOf().flatMap((cell) => (isBlank(cell) ? [] : textOf(cell)))
  const numbers = texts.map(periodNumberOf)
  const different = new Set(numbers)
  if (different.has(NaN)) return false
  const most = PARTS_OF_YEAR[periodNamedBy(name)?.period ?? 'period'] ?? Infinity
  if (isHalfOfDate(name, names) && numbers.every((number) => number <= most)) return true
  return different.size > MOST_AS_KINDS && different.size === new Set(texts).size
}
