// The target's average by customer or by product, taken over these same rows, holds each row's own value.
import { gather } from '../../matrix/layout'
import type { Search, Suspect } from './search'

/** An honest forecast comes within this share of a standard error, in slope and in mean, once in 15,000 times. */
const EXACT = 0.01
/** The averages of a few large groups hold next to nothing of any one row. */
const FEWEST_VALUES = 10

/** The target's line on such a column has a slope of exactly 1, and their means agree. */
export function ownAverages(search: Search, suspects: Suspect[]): Suspect[] {
  if (search.isTransformed) return []
  return suspects.filter(({ column, levels, moments: { n, meanX, meanY, xx, xy, yy } }) => {
    if (levels !== null) return false
    const error = EXACT * Math.sqrt((yy - xx) / n)
    const isExact = Math.abs(xy - xx) < error * Math.sqrt(xx) && Math.abs(meanX - meanY) < error / Math.sqrt(n)
    return isExact && new Set(gather(search.table, search.rows('sample'), column)).size >= FEWEST_VALUES
  })
}
