import { Moments } from './moments'
import { momentsOf, type SummarisedColumn, type Summaries } from './summaries'

/** How much of the target one column accounts for, on the rows where both are present. A category's blanks are a level. */
export interface Association {
  moments: Moments
  isCategory: boolean
  /** The share of the target's variance: r², or η². NaN when either column is constant. */
  share: number
  /** 1 for a number; the levels less one for a category. Uneven weights lower it, and `effectiveRows`. */
  degrees: number
  /** So many rows of one weight would be as lucky. */
  effectiveRows: number
  /** |r|, or η adjusted for its levels. */
  strength: number
}

/** η from η², adjusted as R² is: each level accounts for a little by chance alone. */
export function adjustedStrength(share: number, rows: number, degrees: number): number {
  const adjusted = 1 - ((1 - share) * (rows - 1)) / (rows - 1 - degrees)
  return adjusted > 0 && rows > degrees + 1 ? Math.sqrt(adjusted) : 0
}

export function associationOf(
  summaries: Summaries,
  { cell, levels }: SummarisedColumn,
  blocks: readonly number[],
): Association {
  if (levels === null) {
    const moments = momentsOf(summaries, cell, blocks)
    const strength = Math.min(1, Math.abs(moments.xy) / Math.sqrt(moments.xx) / Math.sqrt(moments.yy))
    const exists = moments.xx > 0 && moments.yy > 0
    return {
      moments,
      isCategory: false,
      share: exists ? strength ** 2 : NaN,
      degrees: 1,
      effectiveRows: moments.effectiveRows,
      strength: exists ? strength : 0,
    }
  }
  const moments = new Moments()
  // By luck alone, a level adds its `typical` weight times a χ² to the squares between levels.
  let [within, used, typical, typicalSquares] = [0, 0, 0, 0]
  for (let level = 0; level <= levels; level++) {
    const own = momentsOf(summaries, cell + level, blocks)
    moments.add(own)
    within += own.yy
    if (!own.n) continue
    used++
    typical += own.squaredWeight / own.weight
    typicalSquares += (own.squaredWeight / own.weight) ** 2
  }
  if (used < 2)
    return { moments, isCategory: true, share: NaN, degrees: used - 1, effectiveRows: moments.n, strength: 0 }
  const share = Math.max(0, 1 - within / moments.yy)
  // Satterthwaite's degrees, and the rows on which they would take the same share by luck.
  const degrees = Math.max(1, (used - 1) * (typical ** 2 / (used * typicalSquares)))
  const overall = moments.squaredWeight / moments.weight
  const effectiveRows = 1 + (degrees * (moments.weight - overall)) / (typical - overall)
  const strength = adjustedStrength(share, effectiveRows, degrees)
  return { moments, isCategory: true, share, degrees, effectiveRows, strength }
}
