// Where a table's year begins, as the order of its rows shows.
import { withSubperiod } from '@shared/part-of-year'
import { stepsOf } from '../../matrix/row-keys'

/** A later opening must leave at most this share of the steps that go against the calendar. */
const MOST_AGAINST = 0.5

/** The part with which a fiscal year opens. Undefined for a calendar year, and for rows in no order. */
export function openingOf(years: Float64Array, parts: Float64Array): number | undefined {
  const [calendar, ...later] = [...new Set(parts.filter(Number.isInteger).sort())].map((opening) => {
    const { rises, falls } = stepsOf(withSubperiod(years, parts, opening))
    return { opening, against: Math.min(rises, falls) }
  })
  const [best] = later.sort((a, b) => a.against - b.against)
  return best && calendar.against && best.against <= MOST_AGAINST * calendar.against ? best.opening : undefined
}
