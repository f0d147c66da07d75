import { sharedFloats, sharedIntegers } from '../../compute/arrays'
import { gather, type Layout } from '../../matrix/layout'
import { finiteOrNull } from '../../compute/distributions'
import { sortedOrder } from '../../compute/order'
import { centredRanks } from '../../compute/ranks'
import type { Table } from '../../compute/table'
import { sampleLayout } from '../../matrix/sample'

/** Ranks need a whole column in memory, on every thread. From this many rows the result is good to about 0.002. */
const MOST_RANKED_ROWS = 1_000_000

export interface SpearmanContext {
  layout: Layout
  /** The places, from the smallest target to the largest. */
  targetOrder: Int32Array
  targetRanks: Float64Array
}

/** Picking one column after another sorts the target once. */
const contexts = new WeakMap<Layout, SpearmanContext>()

export function spearmanContext(all: Layout): SpearmanContext {
  let context = contexts.get(all)
  if (context) return context
  const layout = sampleLayout(all, MOST_RANKED_ROWS)
  const order = sortedOrder(layout.targets)
  const [targetOrder, targetRanks] = [sharedIntegers(order.length), sharedFloats(order.length)]
  targetOrder.set(order)
  targetRanks.set(centredRanks(layout.targets, order, layout.weights))
  contexts.set(all, (context = { layout, targetOrder, targetRanks }))
  return context
}

/** Each column's correlation of ranks with the target, on the rows where it is present. */
export function spearmans(
  table: Table,
  { layout, targetOrder, targetRanks: allTargetRanks }: SpearmanContext,
  columns: number[],
): (number | null)[] {
  const { weights } = layout
  return columns.map((column) => {
    const values = gather(table, layout, column)
    let [order, targetRanks] = [targetOrder, allTargetRanks]
    if (table.columns[column].missing) {
      order = targetOrder.filter((place) => !Number.isNaN(values[place]))
      targetRanks = centredRanks(layout.targets, order, weights)
      // Blanks sort last, and are then cut off.
      for (let place = 0; place < values.length; place++) if (Number.isNaN(values[place])) values[place] = Infinity
    }
    const ranks = centredRanks(values, sortedOrder(values).subarray(0, order.length), weights)
    let [xx, xy, yy] = [0, 0, 0]
    for (let place = 0; place < ranks.length; place++) {
      const weight = weights ? weights[place] : 1
      xx += weight * ranks[place] * ranks[place]
      xy += weight * ranks[place] * targetRanks[place]
      yy += weight * targetRanks[place] * targetRanks[place]
    }
    return finiteOrNull(xy / Math.sqrt(xx * yy))
  })
}
