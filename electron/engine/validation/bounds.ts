import type { Column } from '@shared/dataset'
import type { Bounds } from '@shared/finish'

const PERCENTAGE = /%|pct|percent|pour ?cent/i
/** These also name prices and counts, so they need values near the ceiling too. */
const MAYBE_SHARE = /(?<!\p{L})(share|rate|ratio|score|occupancy|attendance|utili[sz]ation|yield|taux|part)(?!\p{L})/iu
const RATING = { header: /(?<!\p{L})(rating|stars?|satisfaction|nps|étoiles)(?!\p{L})/iu, tops: [5, 7, 10] }
const NEAR = 0.9
/** So many rows at exactly 100, and none beyond, are no coincidence. */
const PILE = 3

/** A survey's scale; never negative; never positive; or a share: of 1, or of 100. `values` are some of the column's. */
export function boundsOf(
  { name, unit, percent, scores, min, max }: Column,
  values: readonly number[],
): Bounds | undefined {
  if (min === null || max === null) return undefined
  if (scores) return scores
  const isRating = RATING.header.test(name) && RATING.tops.includes(max) && values.every(Number.isInteger)
  if (isRating && min >= 0) return { min: Math.min(1, min), max }
  if (min < 0) return max <= 0 ? { max: 0 } : undefined
  const isPercentage = PERCENTAGE.test(`${name} ${unit ?? ''}`)
  if (percent) return max <= 1 ? { min: 0, max: 1 } : { min: 0 }
  if (max > 100 || (unit && !isPercentage)) return { min: 0 }
  const isHinted = MAYBE_SHARE.test(name)
  if (max <= 1 && (max >= NEAR || (isHinted && !isPercentage))) return { min: 0, max: 1 }
  const isPiled = values.filter((value) => value === 100).length >= PILE
  return isPercentage || isPiled || (isHinted && max >= 100 * NEAR) ? { min: 0, max: 100 } : { min: 0 }
}
