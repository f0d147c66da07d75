// A target with no memory of its own may still follow another column's past, as sales follow last week's adverts.
import { range } from '../../compute/arrays'
import { normalTest } from '../../compute/distributions'
import { keysOf, totalsBy } from '../../compute/keys'
import { sortedOrder } from '../../compute/order'
import { centredRanks } from '../../compute/ranks'
import type { RowSample } from './row-sample'

const MOST = { columns: 20, lag: 13, moments: 1000 }
const FEWEST_MOMENTS = 30

/** The chance that some column's past would follow the target this closely, if the rows were independent. */
export function delayChance(sample: RowSample, times: Float64Array): number {
  const isDated = (_: number, row: number): boolean => !Number.isNaN(times[row])
  const moments = keysOf(times.filter(isDated))
  if (moments.sizes.length < FEWEST_MOMENTS) return 1
  /** The ranks of each moment's average, scaled to a length of 1. A blank counts as the column's mean. */
  const ranksOf = (values: Float64Array, blank: number): Float64Array => {
    const filled = values.filter(isDated).map((value) => (Number.isNaN(value) ? blank : value))
    const means = totalsBy(moments, filled)
      .map((total, moment) => total / moments.sizes[moment])
      .slice(-MOST.moments)
    const ranks = centredRanks(means, sortedOrder(means), null)
    const length = Math.hypot(...ranks) || 1
    return ranks.map((rank) => rank / length)
  }
  const { columns } = sample.table
  const target = ranksOf(sample.targets, 0)
  const scores = sample.columns
    .filter((column) => columns[column].type === 'number')
    .slice(0, MOST.columns)
    .flatMap((column) => {
      const own = ranksOf(sample.read(column), columns[column].mean ?? 0)
      return range(1, MOST.lag + 1).map((lag) => {
        let correlation = 0
        for (let moment = lag; moment < target.length; moment++) correlation += target[moment] * own[moment - lag]
        return Math.abs(correlation) * Math.sqrt(target.length)
      })
    })
  return scores.length ? (normalTest(Math.max(...scores)) ?? 1) * scores.length : 1
}
