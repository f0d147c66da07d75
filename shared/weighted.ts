/**
 * A quantile of sorted values. Each stands at the middle of its weight, the first at 0 and the last at 1: with equal
 * weights, this is R's default (type 7).
 */
export function weightedQuantile(sorted: ArrayLike<number>, weights: ArrayLike<number>, share: number): number {
  const gapAfter = (at: number): number => (weights[at] + weights[at + 1]) / 2
  const last = sorted.length - 1
  let left = 0
  for (let at = 0; at < last; at++) left += gapAfter(at)
  left *= share
  for (let at = 0; at < last; left -= gapAfter(at++))
    if (left < gapAfter(at)) return sorted[at] + (left / gapAfter(at)) * (sorted[at + 1] - sorted[at])
  return sorted[last]
}

export function weightedMean<Item>(
  items: readonly Item[],
  valueOf: (item: Item, index: number) => number,
  weightOf: (item: Item, index: number) => number,
): number {
  let [total, weight] = [0, 0]
  items.forEach((item, index) => {
    total += weightOf(item, index) * valueOf(item, index)
    weight += weightOf(item, index)
  })
  return total / weight
}

/** Kish's: so many rows of one weight would tell as much. */
export function effectiveRows(weights: readonly number[]): number {
  const [total, squares] = [1, 2].map((power) => weights.reduce((sum, weight) => sum + weight ** power, 0))
  return total && total ** 2 / squares
}
