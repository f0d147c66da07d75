import { isValue, type Seen } from './find-header'

const SURE_ROWS = 8

const isHeaderLike = ({ filled, meanings }: Seen): boolean => filled > 1 && !meanings.some(isValue)
const isDataLike = ({ filled, meanings }: Seen): boolean => filled > 1 && meanings.some(isValue)

/** The rows of a head up to a second table, whose shape says nothing of the first. */
export function firstTableRows(rows: Seen[]): Seen[] {
  let named = false
  let dataRows = 0
  let apartAt = -1
  for (const [at, row] of rows.entries()) {
    const isApart = at > 0 && (row.line > rows[at - 1].line + 1 || row.filled === 1)
    if (isApart && apartAt < 0) apartAt = at
    if (isDataLike(row)) {
      if (named) dataRows++
      apartAt = -1
    } else if (isHeaderLike(row)) {
      const rest = rows.length - at
      // A few settings under a heading are no table, if a long one follows.
      if (apartAt >= 0 && rest > 1 && (dataRows >= SURE_ROWS || (dataRows >= 3 && dataRows * 3 >= rest)))
        return rows.slice(0, apartAt)
      if (apartAt >= 0) [named, dataRows, apartAt] = [true, 0, -1]
      else named ||= at === 0 || !isDataLike(rows[at - 1])
    }
  }
  return rows
}
