// The target cut into bands, such as a price range or a grade: its levels share out the target's values with no overlap.
import { sortedOrder } from '../../compute/order'
import { gather, type Layout } from '../../matrix/layout'
import { isTime } from './shape'
import type { Search, Suspect } from './search'

/** Even two bands of a skewed target go with it this well. */
const LEAST_STRENGTH = 0.4
const MOST_BANDS = 20
/** Rows lie at most this many times as far apart across a cut as on its two sides. */
const THINNEST = 1.6
/** Two unlike kinds may just fail to overlap on fewer rows. */
const FEWEST_ROWS = { two: 100, more: 40 }

/** Each level's targets, rising, and the levels in their order. Null if they overlap, or are too many. */
function bandsOf({ table }: Search, rows: Layout, column: number): number[][] | null {
  const values = gather(table, rows, column)
  const byLevel = new Map<number, number[]>()
  for (const place of sortedOrder(rows.targets)) {
    if (Number.isNaN(values[place])) continue
    const band = byLevel.get(values[place]) ?? []
    band.push(rows.targets[place])
    if (byLevel.set(values[place], band).size > MOST_BANDS) return null
  }
  const bands = [...byLevel.values()].sort((a, b) => a[0] - b[0] || a[a.length - 1] - b[b.length - 1])
  return bands.every((band, at) => !at || band[0] >= Math.max(...bands[at - 1])) ? bands : null
}

/** Kinds that merely lie apart, such as cars and lorries, thin out before they meet. A cut has rows right beside it. */
function isCut(below: number[], above: number[], step: number): boolean {
  // A pile at one value, such as 0 for those who bought nothing, is a kind of its own.
  if ([below, above].some((band) => band[0] === band[band.length - 1])) return false
  const [both, reach] = [[...below, ...above], Math.floor(Math.min(below.length, above.length) / 5)]
  const spanFrom = (start: number): number => both[start + 2 * reach] - both[start] + step
  const [before, across, after] = [-3, -1, 1].map((reaches) => spanFrom(below.length + reaches * reach))
  return reach > 0 && across <= THINNEST * Math.sqrt(before * after)
}

export function targetBands(search: Search, suspects: Suspect[]): Suspect[] {
  if (search.isBinary) return []
  return suspects.filter(({ column, strength }) => {
    if (!(strength >= LEAST_STRENGTH) || !bandsOf(search, search.rows('probe'), column)) return false
    const bands = bandsOf(search, search.rows('sample'), column) ?? []
    const all = bands.flat()
    if (bands.length < 2 || all.length < FEWEST_ROWS[bands.length > 2 ? 'more' : 'two']) return false
    const step = Math.min(...all.slice(1).map((value, at) => value - all[at] || Infinity))
    const cuts = bands.filter((band, at) => at && isCut(bands[at - 1], band, step))
    return 2 * cuts.length >= bands.length && !isTime(search.table.columns[column])
  })
}
