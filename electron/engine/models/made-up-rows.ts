// A run keeps none of its rows, only each column's levels, histogram or moments. These rows stand in for them.
import type { Spread } from '@shared/drivers/effect-tables'
import { sum } from '../compute/arrays'
import { studentQuantile } from '../compute/distributions'
import { generatorFor, shuffle } from '../compute/random'
import type { Feature } from '../terms/features'
import type { Encoded } from './responder'

/** The bar that holds this share of the way through all bars, plus how far into it that lies. */
function placeAmong(bars: number[], share: number): number {
  let [bar, left] = [0, share * sum(bars)]
  while (bar < bars.length - 1 && left >= bars[bar]) left -= bars[bar++]
  return bar + left / bars[bar]
}

function quantileOf(feature: Feature, spread: Spread | undefined): (share: number, normal: number) => number {
  if (feature.levels) {
    const bars = feature.levels.map(({ share }) => share)
    return (share) => Math.floor(placeAmong(bars, share))
  }
  if (!spread) return (_, normal) => feature.mean + feature.sd * normal
  const { low, high, shares, values, blankShare } = spread
  // The far rows that a spread leaves off count as at its ends.
  const cut = [feature.min < low, feature.max > high].map(Number)
  const [below, above] = cut.map((isCut) => isCut && Math.max(0, 1 - sum(shares) - blankShare) / sum(cut))
  return (share) => {
    const place = placeAmong([below, ...shares, above, blankShare], share) - 1
    if (place >= shares.length + 1) return NaN
    if (place < 0 || place >= shares.length) return place < 0 ? low : high
    return values?.[Math.floor(place)] ?? low + (place * (high - low)) / shares.length
  }
}

/** Each feature is spread as in training, whatever the others. The same run always gives the same rows. */
export function madeUpRows(features: Feature[], spreads: Spread[] | undefined, rows: number): Encoded {
  const [generator, byColumn] = [generatorFor(1), new Map(spreads?.map((spread) => [spread.column, spread]))]
  const shares = new Float64Array(rows).map((_, row) => (row + 0.5) / rows)
  const normals = shares.map((share) => studentQuantile(share, rows))
  return features.map((feature) => {
    const quantile = quantileOf(feature, byColumn.get(feature.column))
    return shuffle(
      shares.map((share, row) => quantile(share, normals[row])),
      generator,
    )
  })
}
