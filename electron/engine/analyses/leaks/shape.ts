// A reshaped copy: the target's logarithm, its rank or a score made from it keeps the order of its rows.
import type { Column } from '@shared/dataset'
import { sortedOrder } from '../../compute/order'
import { periodNamedBy } from '../../compute/periods'
import { rankCorrelation } from '../../compute/ranks'
import { gather } from '../../matrix/layout'
import { COPY_R, FEWEST_ROWS, type Search, type Suspect } from './search'

/** Rows this far apart in the probe's order are too unlike for rounding to swap them. */
const GAP = 6
const YEARS = { from: 1800, to: 2200 }

/** Time is known in advance, however steadily the target grows with it. */
export function isTime({ name, type, min, max }: Column): boolean {
  return (
    type === 'date' ||
    !!periodNamedBy(name)?.isPlain ||
    (Number.isInteger(min) && (min ?? 0) >= YEARS.from && (max ?? 0) <= YEARS.to)
  )
}

function mayKeepOrder(values: Float64Array, targets: Float64Array, order: Int32Array): boolean {
  let [pairs, up, down] = [0, 0, 0]
  for (let i = GAP; i < order.length; i++) {
    const step = values[order[i]] - values[order[i - GAP]]
    if (Number.isNaN(step) || targets[order[i]] === targets[order[i - GAP]]) continue
    pairs++
    if (step > 0) up++
    if (step < 0) down++
  }
  return Math.max(up, down) >= 0.9 * pairs - 1
}

/** Spearman's correlation on the rows that have a value; 0 if too few of them differ in the target to tell. */
export function orderKept(values: Float64Array, targets: Float64Array): number {
  const [x, y] = [values, targets].map((own) => own.filter((_, row) => Number.isFinite(values[row])))
  const counts = new Map<number, number>()
  for (const target of y) counts.set(target, (counts.get(target) ?? 0) + 1)
  return y.length - Math.max(...counts.values(), 1) + 1 < FEWEST_ROWS ? 0 : Math.abs(rankCorrelation(x, y))
}

export function reshapedCopies(search: Search, suspects: Suspect[]): Suspect[] {
  if (search.isBinary) return []
  const [{ table }, probe] = [search, search.rows('probe')]
  const order = sortedOrder(probe.targets)
  return suspects.filter(({ column, levels }) => {
    if (levels !== null || !mayKeepOrder(gather(table, probe, column), probe.targets, order)) return false
    const sample = search.rows('sample')
    return !isTime(table.columns[column]) && orderKept(gather(table, sample, column), sample.targets) >= COPY_R
  })
}
