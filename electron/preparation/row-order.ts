// Finds the date and the series that a new formula's earlier rows follow. The step keeps the answer.
import { Fault } from '@shared/fault'
import { withSubperiod } from '@shared/part-of-year'
import type { RowOrder } from '@shared/steps/row-order'
import { sum } from '../engine/compute/arrays'
import { periodNamedBy } from '../engine/compute/periods'
import { findColumn, holdsWords, type Table } from '../engine/compute/table'
import { BIRTH, MOST_PARTS } from '../engine/validation/detection/find-clocks'
import { findSeries } from '../engine/validation/detection/find-series'
import { openingOf } from '../engine/validation/detection/opening'
import { RowSample } from '../engine/validation/detection/row-sample'

const SAMPLE_ROWS = 30_000

/** The date with the fewest blanks; or else a year, with any part of it; or else a number whose header names a period. */
function timeColumns({ columns }: Table): string[] {
  const [date] = columns
    .filter(({ type, name }) => type === 'date' && !BIRTH.test(name))
    .sort((a, b) => a.missing - b.missing)
  if (date) return [date.name]
  const numbers = columns.filter(({ type, name }) => type === 'number' && periodNamedBy(name)?.isPlain)
  const named = (pattern: RegExp): typeof numbers =>
    numbers.filter(({ name }) => pattern.test(periodNamedBy(name)?.period ?? ''))
  const [year] = named(/year/)
  const part = named(/week/)
    .concat(named(/month/), named(/quarter/))
    .find(({ max }) => Number(max) <= MOST_PARTS)
  return (year && part ? [year, part] : numbers.slice(0, 1)).map(({ name }) => name)
}

/** What the user has named is taken as it is. Null if nothing orders the rows. */
export function rowOrderOf(table: Table, named: { column?: string | null; series?: string }): RowOrder | null {
  const [column, subperiod] = named.column ? [named.column] : timeColumns(table)
  if (column === undefined) return null
  const own = [column, subperiod ?? []].flat().map(findColumn(table))
  if (holdsWords(table.columns[own[0]])) throw new Fault('bad-option', 'fault.folds.unordered', { column })
  const dated = {
    column: own[0],
    weights: null,
    rows: sum(table.chunkSizes),
    read: (chunk: number) => table.read(own[0], chunk),
  }
  const sample = new RowSample(table, dated, SAMPLE_ROWS)
  const opening = subperiod ? openingOf(sample.targets, sample.read(own[1])) : undefined
  const times = subperiod ? withSubperiod(sample.targets, sample.read(own[1]), opening) : sample.targets
  const series = named.series ? [named.series] : findSeries(sample, times, own).map((one) => sample.nameOf(one))
  return { column, ...(subperiod && { subperiod }), ...(opening && { opening }), series }
}
