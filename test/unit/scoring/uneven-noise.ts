import { compare } from '@electron/engine/analyses/compare'
import { Predictor } from '@electron/prediction/predictor'
import { executorOf, randomness, specOf } from '../engine/support'

/** Each group's share of the rows, the size of its noise, and how far it moves the target. */
export const GROUPINGS = {
  'Two groups, one ten times as noisy': { shares: [0.5, 0.5], noises: [1, 10], shifts: [0, 0] },
  'A fifth of the rows, four times as noisy': { shares: [0.8, 0.2], noises: [2, 8], shifts: [0, 0] },
  'Four groups that also differ in level': {
    shares: [0.25, 0.25, 0.25, 0.25],
    noises: [6, 1, 3, 2],
    shifts: [0, 10, 20, 30],
  },
  'Two groups coded 0 and 1': { shares: [0.3, 0.7], noises: [6, 2], shifts: [0, 15], coded: true },
}

function draw({ uniform, normal, times }, rows, { shares, noises, shifts, coded }) {
  const groups = times(rows, () => {
    let left = uniform()
    return shares.findIndex((share) => (left -= share) < 0)
  })
  const [a, b, c] = times(3, () => times(rows, normal))
  const y = groups.map((group, row) => 200 + 10 * a[row] + shifts[group] + noises[group] * normal())
  return { groups, data: { a, b, c, g: groups.map((group) => (coded ? group : `g${group}`)), y } }
}

/** Fits one table, and gives the share of each group's new rows that lie within their 90% range. */
export async function coverageByGroup(seed, grouping, rows = 300) {
  const random = randomness(seed)
  const executor = executorOf(draw(random, rows, grouping).data, { chunkRows: rows })
  const result = await compare(executor, specOf({ models: ['ols'] }))
  const recipe = { inputs: [], added: [] }
  const fresh = draw(random, 1000, grouping)
  const { table } = executorOf(fresh.data, { chunkRows: 1000 })
  const predictions = new Predictor({ ...result, recipe }, 'ols', 0.9).over((name) => {
    const place = table.columns.findIndex((column) => column.name === name)
    return {
      column: table.columns[place],
      read: (chunk) => table.read(place, chunk),
      levels: () => table.levels(place),
    }
  })(0, 1000)
  return grouping.shares.map((_, group) => {
    const own = [...fresh.groups.keys()].filter((row) => fresh.groups[row] === group)
    const isHeld = (row) => predictions[row].low <= fresh.data.y[row] && fresh.data.y[row] <= predictions[row].high
    return own.filter(isHeld).length / own.length
  })
}

/** Only Ads moves Sales. Their noise grows with Distance, and is larger on the spot market. */
export function channels() {
  const { uniform, normal, times } = randomness(3)
  return times(1000, (row) => {
    const [Channel, Ads, Distance] = [row % 2 ? 'Spot' : 'Contract', normal(), 10 * uniform()]
    return { Channel, Ads, Distance, Sales: 900 + 100 * Ads + (row % 2 ? 8 : 1) * (1 + Distance) * normal() }
  })
}

export const NEW_CHANNELS = [
  ['Contract', 4],
  ['Spot', 4],
  ['Auction', 30],
  ['Spot', null],
].map(([Channel, Distance]) => ({ Channel, Ads: 0.5, Distance }))

/** One of a JSON export's `range.columns`, by the documented rule. */
export function factorOf({ levels, knots, factors, otherwise }, cell) {
  if (levels || cell === null) return factors[levels?.indexOf(cell)] ?? otherwise
  const next = knots.findIndex((knot) => knot > cell)
  if (next <= 0) return factors.at(next)
  const share = (cell - knots[next - 1]) / (knots[next] - knots[next - 1])
  return (1 - share) * factors[next - 1] + share * factors[next]
}
