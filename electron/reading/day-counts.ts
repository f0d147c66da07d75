// Dates that were saved as plain numbers.
import { EXCEL_EPOCH, type Cell } from '../formats/source'
import { isBlank, isValue, meaningOf, textOf } from './cells'
import type { Summary } from './summary'

const COMPACT_DATE = /^(1[89]|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/
const SAYS_DATE =
  /(^| )((birth|start|end|order|due|ship|hire|sale)?date(time)?|fecha|dob|\p{L}*datum)( |$)|^(day|jour|month|mois|monat|week|period|période|timestamp)$|ed (on|at)$|^week (ending|starting|commencing|of)$/u
/** Amounts that are merely said to be as of a date. */
const SAYS_AMOUNT = /(^| )(to|a|à|per) date|days|jours|amount|price|balance|value|sales|count/
/** A spreadsheet's day counts from 1927 to 2064, and from 1990 to 2039. */
const POSSIBLE = { from: 10_000, to: 60_000 }
const LIKELY = { from: 32_874, to: 51_136 }

/** So many different days rule out chance: for those a week or a month apart, and for working days. */
const FEWEST_DAYS = { periodic: 8, working: 40 }

/** Day counts that keep to one day of the week, to the ends of months, or to working days. */
function keepsToCalendar(cells: (Cell | undefined)[]): boolean {
  const counts = new Set<number>()
  for (const cell of cells) {
    if (isBlank(cell)) continue
    const count = Number(cell)
    if (!(Number.isInteger(count) && count >= LIKELY.from && count < LIKELY.to)) return false
    counts.add(count)
  }
  if (counts.size < FEWEST_DAYS.periodic) return false
  const dateOf = (count: number): Date => new Date((count - EXCEL_EPOCH) * 86_400_000)
  const weekdays = new Set([...counts].map((count) => dateOf(count).getUTCDay()))
  const isMonthly = [0, 1].some((ahead) => [...counts].every((count) => dateOf(count + ahead).getUTCDate() === 1))
  const isWorking = counts.size >= FEWEST_DAYS.working && !weekdays.has(0) && !weekdays.has(6)
  // Amounts in steps of 70 or 350 fall on one weekday too.
  return (isMonthly || isWorking || weekdays.size === 1) && [...counts].some((count) => count % 5)
}

/** 20240309 and 45360 are numbers too, so the header must say that they are dates, or the days keep to a calendar. */
export function holdsNumberedDates(
  name: string,
  first: Cell | undefined,
  cellsOf: () => (Cell | undefined)[],
): boolean {
  if (Number(first) >= LIKELY.from && Number(first) < LIKELY.to && keepsToCalendar(cellsOf())) return true
  const words = name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[^\p{L}]+/gu, ' ')
    .trim()
    .toLowerCase()
  const mayBeCompact = /date|datum|fecha|day|jour/.test(words)
  const mayBeCounts = SAYS_DATE.test(words) && (!SAYS_AMOUNT.test(words) || /^date |(?<! to) date$/.test(words))
  if (!mayBeCompact && !mayBeCounts) return false
  const cells = cellsOf()
  const values = cells.filter(isValue)
  if (mayBeCompact && values.length * 2 > cells.length && values.every((cell) => COMPACT_DATE.test(textOf(cell))))
    return true
  const isDay = (cell: Cell | undefined): boolean => {
    const meaning = meaningOf(cell)
    if (meaning.kind !== 'number') return true
    const isPossible = (count: number): boolean => count >= POSSIBLE.from && count < POSSIBLE.to
    return !meaning.unit && !meaning.suffix && [meaning.point, meaning.comma].some(isPossible)
  }
  return mayBeCounts && values.length > 0 && values.every(isDay)
}

/** Whether to ask: whole numbers, all within recent years, and not round as prices and salaries are. */
export function mayBeDayCounts({ low, negatedHigh, count, min, max }: Summary): boolean {
  const ends = [low, negatedHigh].flatMap(({ values }) => [values[0], values[1]])
  return (
    count > 4 && min >= LIKELY.from && max < LIKELY.to && ends.every(Number.isInteger) && ends.some((end) => end % 10)
  )
}
