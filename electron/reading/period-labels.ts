// Periods that are counted in words, such as “Week 12”, “FY2019” and “2019/20”. As numbers, they put rows in time.
import { periodNamedBy, type Period } from '../engine/compute/periods'
import type { Cell } from '../formats/source'
import { isBlank, textOf } from './cells'
import { monthOf } from './dates'

const COUNTED =
  /^(fy|year|yr|année|month|mois|week|wk|semaine|sem|day|jour|period|période|[yqmwsdjpt])[-. _]?(\d{1,4})$/i
const TWO_YEARS = /^(?:fy ?)?((?:19|20)\d\d)[-/–](?:19|20)?(\d\d)$/i
/** Up to a year of months are kinds of rows, as much as they are times. */
const MOST_AS_KINDS = 12
const PARTS_OF_YEAR: Partial<Record<Period, number>> = { month: 12, quarter: 4 }
const FEWEST_STEPS = 12
const IN_TURN = 0.8

/** NaN for any other text. */
export function periodNumberOf(text: string): number {
  if (/^\p{L}+\.?$/u.test(text)) return monthOf(text.replace('.', ''))
  const [, year, next] = TWO_YEARS.exec(text) ?? []
  return year && (Number(year) + 1) % 100 === Number(next) ? Number(year) : Number(COUNTED.exec(text)?.[2])
}

export const mayCountPeriods = (name: string): boolean => !!periodNamedBy(name)

/** Months or quarters that follow one another, up or down, and come round again. */
function runThroughYears(numbers: number[], parts: number): boolean {
  const steps = numbers.slice(1).flatMap((number, at) => (number - numbers[at] + parts) % parts || [])
  const mostly = (size: number): boolean => steps.filter((step) => step === size).length >= IN_TURN * steps.length
  return steps.length >= FEWEST_STEPS && numbers.every((number) => number <= parts) && (mostly(1) || mostly(parts - 1))
}

/** `names` are all the table's: beside a year, the name of a month dates its row. */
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
  if (different.has(NaN) || different.size < new Set(texts).size) return false
  if (different.size > MOST_AS_KINDS) return true
  const parts = PARTS_OF_YEAR[periodNamedBy(name)?.period ?? 'period']
  return !!parts && runThroughYears(numbers, parts) && names.some((other) => periodNamedBy(other)?.period === 'year')
}
