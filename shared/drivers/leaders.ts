import type { Comparison, ModelName } from '../comparison'
import { columnShares } from './effect-tables'
import { earnedAmong } from './standing'

/** A longer list would make a paragraph of the headline. */
const MOST_LETTERS = 44
const MOST_NAMED = 3
/** As shares of the first column's: what a second and a third need, to be named beside it. */
const NAMED_FROM = [0, 0.3, 0.8]
/** Below this share of all effects, the named columns only lead a crowd. */
const DOMINANT = 0.5

/** The columns that a headline names, as the values of its message. */
export interface Leaders {
  drivers: string[]
  count: number
  most: string
}

/** Of columns that come heaviest first. The first is named however long it is. */
export function leadersAmong(columns: { column: string; share: number }[]): Leaders | null {
  const ranked = columns.slice(0, MOST_NAMED)
  let letters = 0
  const named = ranked.filter(
    ({ column, share }, rank) =>
      ((letters += column.length) <= MOST_LETTERS || !rank) && share > NAMED_FROM[rank] * ranked[0].share,
  )
  if (!named.length) return null
  const together = named.reduce((total, { share }) => total + share, 0)
  return { drivers: named.map(({ column }) => column), count: named.length, most: String(together < DOMINANT) }
}

export function leadersOf({ effects, standing }: Comparison, model: ModelName): Leaders | null {
  const own = effects?.[model]
  const weighed = (own ? columnShares(own) : []).map(({ column, share }) => ({ column, weight: share }))
  return leadersAmong(earnedAmong(standing, model, weighed).map(({ column, weight }) => ({ column, share: weight })))
}
