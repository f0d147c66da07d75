// Periods that are counted in words, such as “Week 12”, “FY2019” and “2019/20”. As numbers, they put rows in time.
import { periodNamedBy } from '../engine/compute/periods'
import type { Cell } from '../formats/source'
import { isBlank, textOf } from './cells'

const COUNTED =
  /^(fy|year|yr|année|month|mois|week|wk|semaine|sem|day|jour|period|période|[ymwsdjpt])[-. _]?(\d{1,4})$/i
const TWO_YEARS = /^(?:fy ?)?((?:19|20)\d\d)[-/–](?:19|20)?(\d\d)$/i
/** Up to a year of months are kinds of rows, as much as they are times. */
const MOST_AS_KINDS = 12

/** NaN for any other text. */
export function periodNumberOf(text: string): number {
  const [, year, next] = TWO_YEARS.exec(text) ?? []
  return year && (Number(year) + 1) % 100 === Number(next) ? Number(year) : Number(COUNTED.exec(text)?.[2])
}

export const mayCountPeriods = (name: string): boolean => !!periodNamedBy(name)

export function countsPeriods(name: string, first: Cell | undefined, cellsOf: () => (Cell | undefined)[]): boolean {
  if (Number.isNaN(periodNumberOf(textOf(first))) || !mayCountPeriods(name)) return false
  const texts = [...new Set(cellsOf().flatMap((cell) => (isBlank(cell) ? [] : textOf(cell))))]
  const numbers = new Set(texts.map(periodNumberOf))
  return texts.length > MOST_AS_KINDS && numbers.size === texts.length && !numbers.has(NaN)
}
