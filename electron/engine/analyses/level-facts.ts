// Among a few stores, any fact about them shares their differences by luck. Ten stores or more make groups.
import { range } from '../compute/arrays'
import { holdsWords, type Table } from '../compute/table'
import { gather, type Layout } from '../matrix/layout'
import { sampleLayout } from '../matrix/sample'
import { FEWEST_GROUPS } from '../validation/detection/repeats'

/** A few rows clear nearly every column. */
export const FACT_ROWS = { probe: 64, sample: 5000 }
/** No link could be told from luck on fewer levels, though a plan's price is no luck. */
const FEWEST_LEVELS = 4
const ROWS_PER_LEVEL = 3

export function hasFewLevels(table: Table, column: number): boolean {
  return holdsWords(table.columns[column]) && Number(table.columns[column].levelCount) < FEWEST_GROUPS
}

/** Each level has one value, and they differ. */
export function isFactOf(levels: Float64Array, values: Float64Array): boolean {
  const byLevel = new Map<number, number>()
  const agrees = values.every((value, row) => {
    if (!byLevel.has(levels[row])) byLevel.set(levels[row], value)
    return Object.is(value, byLevel.get(levels[row]))
  })
  return agrees && new Set(byLevel.values()).size > 1
}

/** For each of some columns, the category of a few levels that it is a fact about. Another name for one is no fact. */
export function ownersOf(table: Table, layout: Layout, columns: number[]): (number | undefined)[] {
  const levelsOf = (column: number): number => table.columns[column].levelCount ?? 0
  const most = layout.targets.length / ROWS_PER_LEVEL
  const owners = range(0, table.columns.length)
    .filter((column) => hasFewLevels(table, column) && levelsOf(column) >= FEWEST_LEVELS && levelsOf(column) <= most)
    .sort((a, b) => levelsOf(b) - levelsOf(a))
  if (!owners.length) return columns.map(() => undefined)
  const [probe, sample] = [FACT_ROWS.probe, FACT_ROWS.sample].map((rows) => sampleLayout(layout, rows))
  const probed = owners.map((owner) => gather(table, probe, owner))
  return columns.map((column) => {
    const values = gather(table, probe, column)
    return owners.find(
      (owner, at) =>
        levelsOf(column) < levelsOf(owner) &&
        isFactOf(probed[at], values) &&
        isFactOf(gather(table, sample, owner), gather(table, sample, column)),
    )
  })
}
