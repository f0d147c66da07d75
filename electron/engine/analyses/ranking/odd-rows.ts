import type { OddRows } from '@shared/correlation'
import type { Table } from '../../compute/table'
import { placesOf, type Layout } from '../../matrix/layout'
import { Moments, pooled } from '../../matrix/moments'

const MOST_ROWS = 5
const LARGEST_SHARE = 0.03
const FEWEST_ROWS = 8
/** In standard deviations: of all rows, to be looked at; and of the other rows, to count as extreme. */
const DISTANCE = { candidate: 2.2, extreme: 5 }
const SMALLEST_CHANGE = 0.2
/** Rows that hold less than this share of either column's squares cannot move r by as much. */
const HARMLESS_SHARE = 0.08

type Row = OddRows['rows'][number] & { weight?: number }

function pearsonOf({ xx, xy, yy }: Moments): number {
  return xx > 0 && yy > 0 ? xy / Math.sqrt(xx) / Math.sqrt(yy) : 0
}

/** A yes is never extreme, however rare: a yes/no target has no range. */
function distanceFrom({ weight, meanX, meanY, xx, yy }: Moments, hasRange: boolean): (x: number, y: number) => number {
  const [sdX, sdY] = [Math.sqrt(xx / weight), hasRange ? Math.sqrt(yy / weight) : Infinity]
  return (x, y) => Math.max(Math.abs(x - meanX) / sdX || 0, Math.abs(y - meanY) / sdY || 0)
}

/** One pass finds the `most` farthest rows, farthest first, and the moments of all the others. */
function splitOff(
  table: Table,
  layout: Layout,
  column: number,
  distance: (x: number, y: number) => number,
  most: number,
): { farthest: Row[]; core: Moments } {
  const core = new Moments()
  const farthest: Row[] = []
  let nearest = DISTANCE.candidate
  for (let chunk = 0, start = 0; chunk < table.chunkSizes.length; start += table.chunkSizes[chunk++]) {
    const values = table.read(column, chunk)
    const [first, to] = placesOf(layout, chunk, 0)
    let from = first
    for (let place = first; place < to; place++) {
      const x = values[layout.offsets[place]]
      const y = layout.targets[place]
      if (Number.isNaN(x) || distance(x, y) <= nearest) continue
      core.addRows(values, layout, from, place)
      from = place + 1
      farthest.push({ row: start + layout.offsets[place], x, y, weight: layout.weights?.[place] })
      farthest.sort((a, b) => distance(b.x, b.y) - distance(a.x, a.y))
      for (const row of farthest.splice(most)) core.addRow(row.x, row.y, row.weight)
      if (farthest.length === most) nearest = distance(farthest[most - 1].x, farthest[most - 1].y)
    }
    core.addRows(values, layout, from, to)
  }
  return { farthest, core }
}

/**
 * The fewest extreme rows without which a correlation halves, or doubles, and its value without them. It must pass
 * `luck` on one side of that change. All rows count, since a sample would miss the very ones that are sought.
 */
export function oddRowsOf(
  table: Table,
  { layout, targetRange }: { layout: Layout; targetRange: [number, number] | null },
  { column, moments: all, luck }: { column: number; moments: Moments; luck: number },
): OddRows | null {
  const most = Math.min(MOST_ROWS, Math.max(all.n < 20 ? 1 : 2, Math.floor(LARGEST_SHARE * all.n)))
  const distance = distanceFrom(all, !!targetRange)
  const [low, high] = targetRange ?? [0, 1]
  const reach = Math.max(distance(all.min, low), distance(all.max, high))
  // No few rows weigh more than this, by Cauchy's inequality.
  const heaviest = layout.weights ? Math.sqrt(most * all.squaredWeight) : most
  const isHarmless = heaviest * reach ** 2 < HARMLESS_SHARE * all.weight
  if (all.n < FEWEST_ROWS || reach <= DISTANCE.candidate || isHarmless) return null
  const { farthest, core } = splitOff(table, layout, column, distance, most)
  const r = pearsonOf(all)
  for (let count = 1; count <= farthest.length; count++) {
    const rest = farthest
      .slice(count)
      .reduce((moments, { x, y, weight }) => moments.addRow(x, y, weight), pooled([core]))
    const [rows, without, fromRest] = [farthest.slice(0, count), pearsonOf(rest), distanceFrom(rest, !!targetRange)]
    const [strong, weak] = Math.abs(r) > Math.abs(without) ? [r, without] : [without, r]
    const matters = Math.abs(strong) > luck && weak / strong < 0.5 && Math.abs(strong - weak) >= SMALLEST_CHANGE
    if (matters && rows.every(({ x, y }) => fromRest(x, y) > DISTANCE.extreme))
      return { rows: rows.map(({ row, x, y }) => ({ row, x, y })).sort((a, b) => a.row - b.row), without }
  }
  return null
}
