import { dot } from './centring'
import { sortedOrder } from './order'

/** The weight of the rows below each value, less that of the rows above it: its rank, centred, with ties averaged. */
export function centredRanks(values: Float64Array, order: Int32Array, weights: Float64Array | null): Float64Array {
  const ranks = new Float64Array(values.length)
  const total = weights ? order.reduce((all, place) => all + weights[place], 0) : order.length
  for (let from = 0, to = 0, upTo = 0; from < order.length; from = to) {
    const below = upTo
    for (; to < order.length && values[order[to]] === values[order[from]]; to++)
      upTo += weights ? weights[order[to]] : 1
    for (let i = from; i < to; i++) ranks[order[i]] = below + upTo - total
  }
  return ranks
}

/** Of values without blanks. */
export function rankCorrelation(x: Float64Array, y: Float64Array): number {
  const [a, b] = [x, y].map((values) => centredRanks(values, sortedOrder(values), null))
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b))
}
