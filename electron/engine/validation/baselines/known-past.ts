import { range } from '../../compute/arrays'
import { samplePositions } from '../../compute/random'
import type { Table } from '../../compute/table'
import { gather, placesOf, type Layout } from '../../matrix/layout'
import { cellMeans, type Timeline } from '../../matrix/timeline'

const [LONGEST_LAG, PROBES, MOST_COLUMNS] = [53, 40, 200]
/** A column is the earlier target if it matches in this share of the rows, to within this share of the usual step. */
const MATCH = { rows: 0.8, step: 0.05 }

/**
 * How many moments old the latest target is that a feature holds, as a column of last month's sales does. A formula
 * tells its own. Infinity if there is none.
 */
export function lagFinder(
  table: Table,
  layout: Layout,
  timeline: Timeline,
  target: number,
): (features: number[]) => number {
  const { cells, series, starts } = timeline
  const levels = cellMeans(timeline, gather(table, layout, target))
  // One chunk has rows enough, and spares reading the others.
  const chunks = range(0, table.chunkSizes.length).map((chunk) => placesOf(layout, chunk, 0, layout.blocks))
  const chunk = chunks.reduce((best, [from, to], i) => (to - from >= chunks[best][1] - chunks[best][0] ? i : best), 0)
  const [from, to] = chunks[chunk]
  const places = samplePositions(to - from, PROBES).map((position) => from + position)
  const withPast = (lag: number): number[] =>
    places.filter((place) => cells.keyOf[place] - lag >= starts[series.keyOf[place]])
  const steps = withPast(1).map((place) => Math.abs(levels[cells.keyOf[place]] - levels[cells.keyOf[place] - 1]))
  const tolerance = (MATCH.step * steps.reduce((total, step) => total + step, 0)) / steps.length
  const lags = range(1, LONGEST_LAG + 1)
    .map((lag) => ({ lag, tried: withPast(lag) }))
    .filter(({ tried }) => 4 * tried.length >= places.length)

  const { name, madeFrom: origins = [] } = table.columns[target]
  const lagByFormula = (column: number): number => {
    const { madeFrom = [], madeFromEarlier = [] } = table.columns[column]
    const lags = madeFromEarlier.flatMap((own) => (own.column === name || origins.includes(own.column) ? own.lag : []))
    return Math.min(madeFrom.includes(name) ? 1 : Infinity, ...lags)
  }
  const lagOf = (column: number): number => {
    const values = table.read(column, chunk)
    const matches = ({ lag, tried }: (typeof lags)[number]): boolean => {
      let misses = (1 - MATCH.rows) * tried.length
      const isClose = (place: number): boolean =>
        Math.abs(values[layout.offsets[place]] - levels[cells.keyOf[place] - lag]) <= tolerance
      return tried.every((place) => isClose(place) || --misses >= 0)
    }
    // A flag that seldom changes matches at every lag, and tells none.
    return (tolerance > 0 ? lags.find(matches)?.lag : undefined) ?? Infinity
  }
  return (features) => {
    const numbers = features.filter((column) => table.columns[column].type === 'number')
    return Math.min(...features.map(lagByFormula), ...numbers.slice(0, MOST_COLUMNS).map(lagOf))
  }
}
