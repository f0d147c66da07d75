// A row that stands twice in a table would otherwise be predicted from itself.
import { range, sum } from '../compute/arrays'
import { readColumn, type Table } from '../compute/table'
import { rowsWithResponse, type Target } from '../families/target'

/** On more rows, a linear model gains next to nothing from a copy, and a flexible one learns from a sample. */
const MOST_ROWS = 50_000
/** Rows that are alike by chance often differ in their target. Copies never do, but for a slip. */
const SAME_TARGET = 0.99
/** With more rows than this to each different one, the columns just take few values. */
const MOST_COPIES = 5

function splitBy(groups: number[][], values: Float64Array): number[][] {
  return groups.flatMap((rows) =>
    [...Map.groupBy(rows, (row) => values[row]).values()].filter(({ length }) => length > 1),
  )
}

const repeatsIn = (groups: number[][]): number => sum(groups.map(({ length }) => length - 1))

/** Among the rows that have a target, maps each copy to the first row that it equals in all but identifiers. */
export function findCopies(table: Table, target: Target): Map<number, number> {
  if (sum(table.chunkSizes) > MOST_ROWS) return new Map()
  const narrow = rowsWithResponse(table, target)
  const read = (column: number): Float64Array => narrow(readColumn(table, column))
  const { rows } = target
  let alike = [range(0, rows)]
  for (const [column, { identifier }] of table.columns.entries()) {
    if (column !== target.column && !identifier) alike = splitBy(alike, read(column))
    if (!alike.length) return new Map()
  }
  const equal = splitBy(alike, read(target.column))
  const repeats = repeatsIn(equal)
  if (repeats < SAME_TARGET * repeatsIn(alike) || rows > MOST_COPIES * (rows - repeats)) return new Map()
  return new Map(equal.flatMap(([first, ...others]) => others.map((row) => [row, first] as const)))
}
