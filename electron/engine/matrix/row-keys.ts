// The group, the series and the time that a split gives each row of the table.
import { withSubperiod } from '@shared/part-of-year'
import type { RowSplit } from '@shared/split'
import { sum } from '../compute/arrays'
import { keysOf, signaturesOf, type Keys } from '../compute/keys'
import { findColumn, readColumn, type Table } from '../compute/table'
import { placesOf, type Layout } from './layout'

/** Rows are in a column's order if this share of its changes go one way. */
const ORDERED = 0.8

function signaturesBy(table: Table, names: string[]): Float64Array {
  const columns = names.map(findColumn(table)).values()
  return signaturesOf(
    sum(table.chunkSizes),
    columns.map((column) => readColumn(table, column)),
  )
}

/** A row with no key joins the group that has its facts, or else the other such rows that have them. */
export function groupsOfRows(table: Table, { column, facts }: RowSplit): Float64Array {
  if (column === null) return signaturesBy(table, facts ?? [])
  const keys = readColumn(table, findColumn(table)(column))
  if (!facts || !keys.includes(NaN)) return keys
  const { keyOf, sizes } = keysOf(signaturesBy(table, facts))
  const largest = keys.reduce((most, key) => (key > most ? key : most), 0)
  const keyOfFacts = Float64Array.from(sizes.keys(), (index) => 2 * largest + 1 + index)
  keys.forEach((key, row) => Number.isNaN(key) || (keyOfFacts[keyOf[row]] = key))
  return keys.map((key, row) => (Number.isNaN(key) ? keyOfFacts[keyOf[row]] : key))
}

export function seriesOfRows(table: Table, { series = [] }: RowSplit): Float64Array {
  return signaturesBy(table, series)
}

/** How often the values rise from one row to the next, and how often they fall. */
export function stepsOf(values: Float64Array): { rises: number; falls: number } {
  let [rises, falls, last] = [0, 0, NaN]
  for (const value of values) {
    if (value > last) rises++
    if (value < last) falls++
    if (!Number.isNaN(value)) last = value
  }
  return { rises, falls }
}

export function isMostlyOrdered(values: Float64Array): boolean {
  const { rises, falls } = stepsOf(values)
  return Math.max(rises, falls) >= ORDERED * (rises + falls)
}

/** A blank takes the time of the row above, if the rows are in order. Otherwise it comes first, and is never scored. */
export function timesOfRows(table: Table, { column, subperiod, opening, automatic }: RowSplit): Float64Array {
  const read = (name: string): Float64Array => readColumn(table, findColumn(table)(name))
  const times = subperiod ? withSubperiod(read(column ?? ''), read(subperiod), opening) : read(column ?? '')
  if (!automatic || !times.includes(NaN)) return times
  const isOrdered = isMostlyOrdered(times)
  let standIn = times.reduce((first, time) => (time < first ? time : first), Infinity)
  return times.map((time) => (Number.isNaN(time) ? standIn : isOrdered ? (standIn = time) : time))
}

/** From the table's order to a layout's places. */
export function byPlace({ chunkSizes }: Table, layout: Layout, values: Float64Array): Float64Array {
  const placed = new Float64Array(layout.offsets.length)
  let start = 0
  chunkSizes.forEach((size, chunk) => {
    const [from, to] = placesOf(layout, chunk, 0, layout.blocks)
    for (let place = from; place < to; place++) placed[place] = values[start + layout.offsets[place]]
    start += size
  })
  return placed
}

/** Each place's group or, in time order, its moment. */
export function unitsOf(table: Table, layout: Layout, split: RowSplit): Keys {
  return keysOf(byPlace(table, layout, (split.kind === 'time' ? timesOfRows : groupsOfRows)(table, split)))
}
