import type { Band } from '@shared/comparison'
import { sortedOrder } from '../compute/order'

const MOST_EVEN_BANDS = 200

/** How well probabilities put the yeses above the noes. Tied rows count half, and are never parted. */
export function rankingScores(
  probabilities: Float64Array,
  outcomes: Float64Array,
): { auc: number | null; bands: Band[] } {
  const order = sortedOrder(probabilities)
  const bands: Band[] = []
  let [pairs, negatives] = [0, 0]
  for (let from = 0, to = 0; from < order.length; from = to) {
    const probability = probabilities[order[from]]
    let positives = 0
    while (to < order.length && probabilities[order[to]] === probability) positives += outcomes[order[to++]]
    const rows = to - from
    pairs += positives * (negatives + (rows - positives) / 2)
    negatives += rows - positives

    let band = bands.at(-1)
    const isFull =
      band &&
      (band.rows * MOST_EVEN_BANDS >= order.length || Math.floor(100 * band.from) < Math.floor(100 * probability))
    if (!band || isFull) bands.push((band = { from: probability, rows: 0, positives: 0, meanProbability: 0 }))
    band.rows += rows
    band.positives += positives
    band.meanProbability += ((probability - band.meanProbability) * rows) / band.rows
  }
  const allPairs = negatives * (order.length - negatives)
  return { auc: allPairs ? pairs / allPairs : null, bands }
}
