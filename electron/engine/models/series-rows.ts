// Some blocks of a table, as the model of a series takes them.
import { datingColumns } from '@shared/split'
import { range, sum } from '../compute/arrays'
import { sortedOrder } from '../compute/order'
import type { Table } from '../compute/table'
import type { Dating } from '../matrix/dating'
import type { Design } from '../matrix/design'
import { frameOn } from '../matrix/frame'
import { placesOf, runsOf } from '../matrix/layout'
import { strongestFeatures } from '../matrix/scaling'
import type { Problem } from '../matrix/training'
import { calendarColumns, TREND } from '../solvers/series/calendar-terms'
import { pick, type KnownRows } from '../solvers/series/rows'

const COLUMNS = { most: 40, fewest: 6, values: 30_000_000 }
/** The values that are held at once, in the drivers and the calendar. */
const MOST_VALUES = 8_000_000

export interface SeriesRows extends KnownRows {
  /** Each row's place in the layout. */
  places: Int32Array
}

export function datingIn({ dating }: Problem): Dating {
  if (!dating) throw new RangeError('The rows are not in time order')
  return dating
}

/** The design's features that may be drivers: neither the date nor the series, and the strongest if they are many. */
export function driversFor(table: Table, { design, top, split }: Problem, training: number[]): number[] {
  const own = datingColumns(split)
  const most = Math.min(
    COLUMNS.most,
    Math.max(COLUMNS.fewest, Math.floor(COLUMNS.values / design.layout.targets.length)),
  )
  return strongestFeatures(design, training, Math.min(top ?? Infinity, most)).filter((feature) => {
    const { column, termCount } = design.features[feature]
    return termCount && !own.includes(table.columns[column].name)
  })
}

/** Of too many places, fewer of each series' moments, and then the latest. */
function fewer(places: Int32Array, { momentOf, count, moments }: Dating, most: number): Int32Array {
  if (places.length <= most) return places
  const share = Math.max(most / places.length, (count * moments.length) / momentOf.length)
  const some = places.filter((place) => (place * 0.6180339887) % 1 < share)
  const from = some.map((place) => momentOf[place]).sort()[Math.max(0, some.length - most)]
  return some.filter((place) => momentOf[place] >= from)
}

function placesIn({ layout }: Design, blocks: number[]): Int32Array {
  const runs = runsOf(layout, blocks)
  const places = new Int32Array(sum(runs.map(([from, to]) => to - from)))
  let at = 0
  for (const [from, to] of runs) for (let place = from; place < to; place++) places[at++] = place
  return places
}

/** Rows to learn from are limited in number. */
export function seriesRowsOf(
  table: Table,
  problem: Problem,
  features: number[],
  blocks: number[],
  use: 'learn' | 'predict',
): SeriesRows {
  const [{ design }, dating] = [problem, datingIn(problem)]
  const { layout } = design
  const { clock, seriesOf, momentOf, moments } = dating
  const rising = fewer(
    placesIn(design, blocks),
    dating,
    use === 'learn' ? Math.floor(MOST_VALUES / (features.length + 16)) : Infinity,
  )
  let next = 0
  const chunks = range(0, table.chunkSizes.length).flatMap((chunk): [number, Int32Array][] => {
    const [from, [, end]] = [next, placesOf(layout, chunk, 0, layout.blocks)]
    while (rising[next] < end) next++
    return next > from ? [[chunk, rising.slice(from, next).map((place) => layout.offsets[place])]] : []
  })
  const order = sortedOrder(Float64Array.from(rising, (place) => seriesOf[place] * moments.length + momentOf[place]))
  const places = order.map((at) => rising[at])
  const dated = calendarColumns(
    clock,
    pick(
      moments,
      places.map((place) => momentOf[place]),
    ),
  )
  const drivers = features.map((feature) => {
    const [{ values, levels }] = frameOn(table, design, [feature], chunks).columns
    return { values: pick(values, order), levels }
  })
  const weights = layout.weights && pick(layout.weights, places)
  return {
    places,
    rows: places.length,
    columns: [...dated, ...drivers],
    series: places.map((place) => seriesOf[place]),
    periods: dated[TREND].values,
    target: pick(layout.targets, places),
    weights,
  }
}
