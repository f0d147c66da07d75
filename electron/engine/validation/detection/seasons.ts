// A target may repeat each week or year, and carry nothing over from one moment to the next.
import { sum } from '../../compute/arrays'

const FEWEST_SEASONS = 3
/** By the usual days from one date to the next. */
const PARTS_OF_YEAR = [
  { days: 15.2, parts: 24 },
  { days: 30.4, parts: 12 },
  { days: 91.3, parts: 4 },
]

/** How many of these rising dates make a week or a year; 0 if they are not days, half-months, months or quarters. */
function seasonOf(days: number[]): number {
  const gaps = days.slice(1).map((day, at) => day - days[at])
  const gap = gaps.sort((a, b) => a - b)[gaps.length >> 1]
  // A shop that closes on Sundays has weeks of six days.
  if (gap === 1) return new Set(days.map((day) => Math.floor(day) % 7)).size
  return PARTS_OF_YEAR.find((own) => Math.abs(gap - own.days) < 2)?.parts ?? 0
}

/** The normal score of the autocorrelation one season apart, of `deviations` on rising `days`. None without seasons. */
export function seasonalScores(days: number[], deviations: number[]): number[] {
  const lag = seasonOf(days)
  if (lag < 2 || days.length < FEWEST_SEASONS * lag) return []
  const products = deviations.slice(lag).map((value, at) => value * deviations[at])
  const variance = sum(deviations.map((value) => value * value)) / deviations.length
  return [sum(products) / variance / Math.sqrt(products.length) || 0]
}
