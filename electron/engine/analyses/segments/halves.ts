// The rows that suggest segments, and those that confirm them. No group, series or moment has rows on both sides.
import { isDependent, type RowSplit } from '@shared/split'
import { keysOf, totalsBy, type Keys } from '../../compute/keys'
import { generatorFor, shuffle } from '../../compute/random'
import type { Table } from '../../compute/table'
import type { Target } from '../../families/target'
import { gather, placesOf, type Layout } from '../../matrix/layout'
import { byPlace, seriesOfRows, unitsOf } from '../../matrix/row-keys'
import { findCopies } from '../../validation/copies'
import { centred, dot } from '../../compute/centring'

const [SUGGESTS, CONFIRMS, NEITHER] = [0, 1, 2]
/** With fewer series, half of them could confirm nothing. */
const FEWEST_SERIES_TO_DEAL = 16
const FIXED_BY_KEYS = 0.9

export interface Halves {
  suggesting: Layout
  confirming: Layout
  /** Whether the confirming rows can give a second opinion on a column. */
  canConfirm(column: number): boolean
}

/** Whether centred values hardly vary among the rows of one key. */
export function isFixedBy(keys: Keys, values: Float64Array): boolean {
  const between = totalsBy(keys, values).reduce((all, total, key) => all + total ** 2 / keys.sizes[key], 0)
  return between > FIXED_BY_KEYS * dot(values, values)
}

function dealt(count: number): Int8Array {
  return shuffle(
    new Int8Array(count).map((_, at) => at % 2),
    generatorFor(1),
  )
}

function byKey({ keyOf }: Keys, sideOfKey: Int8Array): Int8Array {
  return new Int8Array(keyOf.length).map((_, place) => sideOfKey[keyOf[place]])
}

function earlierAndLater({ keyOf, sizes }: Keys): Int8Array {
  let passed = 0
  const sideOf = (size: number): number => (2 * (passed += size) - size > keyOf.length ? CONFIRMS : SUGGESTS)
  return byKey({ keyOf, sizes }, Int8Array.from(sizes, sideOf))
}

function layoutOfSide(layout: Layout, sides: Int8Array, side: number): Layout {
  const starts = new Int32Array(layout.starts.length)
  const places = new Int32Array(sides.length)
  let count = 0
  for (let chunk = 0; chunk + 1 < starts.length; starts[++chunk] = count) {
    const [from, to] = placesOf(layout, chunk, 0)
    for (let place = from; place < to; place++) if (sides[place] === side) places[count++] = place
  }
  const own = (values: Float64Array): Float64Array => new Float64Array(count).map((_, at) => values[places[at]])
  const offsets = places.slice(0, count).map((place) => layout.offsets[place])
  return { ...layout, starts, offsets, targets: own(layout.targets), weights: layout.weights && own(layout.weights) }
}

/** `layout` is one block, and so in the table's order. */
export function halve(table: Table, target: Target, layout: Layout, split: RowSplit): Halves {
  const halvesOf = (sides: Int8Array, canConfirm: Halves['canConfirm'] = () => true): Halves => ({
    suggesting: layoutOfSide(layout, sides, SUGGESTS),
    confirming: layoutOfSide(layout, sides, CONFIRMS),
    canConfirm,
  })
  if (!isDependent(split)) {
    const sides = dealt(target.rows)
    for (const copy of findCopies(table, target).keys()) sides[copy] = NEITHER
    return halvesOf(sides)
  }
  const units = unitsOf(table, layout, split)
  if (split.kind === 'group') return halvesOf(byKey(units, dealt(units.sizes.length)))
  const inTime = earlierAndLater(units)
  if (!split.series?.length) return halvesOf(inTime)

  // A series that was high by luck stays high, so its later rows cannot confirm a fact about it.
  const series = keysOf(byPlace(table, layout, seriesOfRows(table, split)))
  const namesSeries = (column: number): boolean => !!split.series?.includes(table.columns[column].name)
  if (series.sizes.length < FEWEST_SERIES_TO_DEAL)
    return halvesOf(
      inTime,
      (column) => namesSeries(column) || !isFixedBy(series, centred(gather(table, layout, column))),
    )
  const bySeries = byKey(series, dealt(series.sizes.length))
  return halvesOf(
    inTime.map((side, place) => (side === bySeries[place] ? side : NEITHER)),
    (column) => !namesSeries(column) || split.series?.length !== 1,
  )
}
