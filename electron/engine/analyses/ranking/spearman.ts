import { sharedIntegers } from '../../compute/arrays'
import { gather, type Layout } from '../../matrix/layout'
import { finiteOrNull } from '../../compute/distributions'
import { sortedOrder } from '../../compute/order'
import type { Table } from '../../compute/table'
import { sampleLayout } from '../../matrix/sample'

/** Ranks need a whole column in memory, on every thread. From this many rows the result is good to about 0.002. */
const MOST_RANKED_ROWS = 1_000_000

export interface SpearmanContext {
  layout: Layout
  /** The places, from the smallest target to the largest. */
  targetOrder: Int32Array
  targetRanks: Int32Array
}

/** Picking one column after another sorts the target once. */
const contexts = new WeakMap<Layout, SpearmanContext>()

export function spearmanContext(all: Layout): SpearmanContext {
  let context = contexts.get(all)
  if (context) return context
  const layout = sampleLayout(all, MOST_RANKED_ROWS)
  const order = sortedOrder(layout.targets)
  const [targetOrder, targetRanks] = [order, centredRanks(layout.targets, order)].map((values) => {
    const shared = sharedIntegers(values.length)
    shared.set(values)
    return shared
  })
  contexts.set(all, (context = { layout, targetOrder, targetRanks }))
  return context
}

/** Twice each value's rank, less the mean of that: whole numbers, even where ties are averaged. */
function centredRanks(values: Float64Array, order: Int32Array): Int32Array {
  const ranks = new Int32Array(values.length)
  for (let from = 0, to = 0; from < order.length; from = to) {
    while (to < order.length && values[order[to]] === values[order[from]]) to++
    for (let i = from; i < to; i++) ranks[order[i]] = from + to - order.length
  }
  return ranks
}

/** Each column's correlation of ranks with the target, on the rows where it is present. */
export function spearmans(
  table: Table,
  { layout, targetOrder, targetRanks: allTargetRanks }: SpearmanContext,
  columns: number[],
): (number | null)[] {
  return columns.map((column) => {
    const values = gather(table, layout, column)
    let [order, targetRanks] = [targetOrder, allTargetRanks]
    if (table.columns[column].missing) {
      order = targetOrder.filter((place) => !Number.isNaN(values[place]))
      targetRanks = centredRanks(layout.targets, order)
      // Blanks sort last, and are then cut off.
      for (let place = 0; place < values.length; place++) if (Number.isNaN(values[place])) values[place] = Infinity
    }
    const ranks = centredRanks(values, sortedOrder(values).subarray(0, order.length))
    let [xx, xy, yy] = [0, 0, 0]
    for (let place = 0; place < ranks.length; place++) {
      xx += ranks[place] * ranks[place]
      xy += ranks[place] * targetRanks[place]
      yy += targetRanks[place] * targetRanks[place]
    }
    return finiteOrNull(xy / Math.sqrt(xx * yy))
  })
}
