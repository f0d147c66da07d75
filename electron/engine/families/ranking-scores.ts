import type { Band } from '@shared/comparison'
import { sum } from '../compute/arrays'
import { sortedOrder } from '../compute/order'
import type { Observed } from './family'

const MOST_EVEN_BANDS = 200
/** A rare outcome is acted on from a small probability, so from this one up no band spans more than this ratio. */
const FINE = { from: 1e-4, ratio: 1.1 }

function liesBeyond({ from }: Band, probability: number): boolean {
  return Math.floor(100 * from) < Math.floor(100 * probability) || probability > Math.max(FINE.from, FINE.ratio * from)
}

/**
 * How well probabilities put the yeses above the noes. Tied rows count half, and are never parted. With weights, a
 * band's figures are sums of them.
 */
export function rankingScores(
  probabilities: Float64Array,
  { target: outcomes, weights }: Observed,
): { auc: number | null; bands: Band[] } {
  const order = sortedOrder(probabilities)
  const total = weights ? sum(weights) : order.length
  const bands: Band[] = []
  let [pairs, negatives, allPositives] = [0, 0, 0]
  for (let next = 0; next < order.length;) {
    const probability = probabilities[order[next]]
    let [rows, positives] = [0, 0]
    for (; next < order.length && probabilities[order[next]] === probability; next++) {
      const weight = weights ? weights[order[next]] : 1
      rows += weight
      positives += weight * outcomes[order[next]]
    }
    pairs += positives * (negatives + (rows - positives) / 2)
    negatives += rows - positives
    allPositives += positives

    let band = bands.at(-1)
    const isFull = band && (band.rows * MOST_EVEN_BANDS >= total || liesBeyond(band, probability))
    if (!band || isFull) bands.push((band = { from: probability, rows: 0, positives: 0, meanProbability: 0 }))
    band.rows += rows
    band.positives += positives
    band.meanProbability += ((probability - band.meanProbability) * rows) / band.rows
  }
  const allPairs = negatives * allPositives
  return { auc: allPairs ? pairs / allPairs : null, bands }
}
