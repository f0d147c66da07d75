// The baseline in time order: for each block, the rule that did best on the blocks before it.
import { range } from '../../compute/arrays'
import { totalsBy } from '../../compute/keys'
import { runsOf, type Layout } from '../../matrix/layout'
import type { Timeline } from '../../matrix/timeline'
import { forecastersFor, type Forecaster, type Past } from './rules'

/** The rules are told apart on about this many cells. */
const CELLS_TO_CHOOSE = 20_000

export interface Forecast {
  /** The rule of most folds. */
  named: Omit<Forecaster, 'at'>
  /** Some fold's guesses differ between its rows. */
  ranksRows: boolean
  /** By place. NaN in the first block, which has no past. */
  guesses: Float64Array
}

/**
 * `actual` is by place. A guess knows the blocks before its own and, if the model is given the target of `lag` moments
 * earlier, its series up to then. With `windows`, which are by moment, it also knows its series' earlier windows.
 */
export function forecastBaseline(
  layout: Layout,
  timeline: Timeline,
  actual: Float64Array,
  lag: number,
  windows: Float64Array | null,
): Forecast {
  const { cells, starts, times } = timeline
  const { blocks, weights: rowWeights } = layout
  const weights = rowWeights ? totalsBy(cells, rowWeights) : Float64Array.from(cells.sizes)
  const totals = totalsBy(cells, rowWeights ? actual.map((value, place) => value * rowWeights[place]) : actual)
  const levels = totals.map((total, cell) => total / weights[cell])
  const blockOf = new Int8Array(levels.length)
  const meansBefore = [NaN]
  for (let block = 0, total = 0, weight = 0; block < blocks; block++) {
    for (const [from, to] of runsOf(layout, [block]))
      for (let place = from; place < to; place++) {
        blockOf[cells.keyOf[place]] = block
        total += (rowWeights?.[place] ?? 1) * actual[place]
        weight += rowWeights?.[place] ?? 1
      }
    meansBefore.push(total / weight)
  }

  const windowOf = new Float64Array(blockOf)
  if (windows) cells.keyOf.forEach((cell, place) => (windowOf[cell] = windows[timeline.moments.keyOf[place]]))

  const past: Past = { from: 0, to: 0 }
  const eachCell = (visit: (cell: number) => void): void => {
    for (let series = 0; series + 1 < starts.length; series++)
      for (let cell = (past.from = past.to = starts[series]); cell < starts[series + 1]; cell++) {
        if (cell > past.from && windowOf[cell] !== windowOf[cell - 1]) past.to = cell
        past.to = Math.max(past.to, cell + 1 - lag)
        visit(cell)
      }
  }
  const guess = ({ at }: Forecaster, cell: number): number => {
    const own = past.to > past.from ? at(past, times[cell]) : NaN
    return Number.isNaN(own) ? meansBefore[blockOf[cell]] : own
  }

  const forecasters = forecastersFor(timeline, levels, weights, true)
  const errors = range(0, blocks).map(() => new Float64Array(forecasters.length))
  // The golden ratio's multiples fall in step with no season.
  const isTried = (cell: number): boolean => ((cell * 0.6180339887) % 1) * levels.length < CELLS_TO_CHOOSE
  eachCell((cell) => {
    if (!blockOf[cell] || !isTried(cell)) return
    const own = errors[blockOf[cell]]
    forecasters.forEach((forecaster, i) => (own[i] += weights[cell] * (levels[cell] - guess(forecaster, cell)) ** 2))
  })
  const soFar = new Float64Array(forecasters.length)
  const chosen = errors.map((own) => {
    const best = forecasters[soFar.indexOf(Math.min(...soFar))] ?? forecasters[0]
    own.forEach((error, i) => (soFar[i] += error))
    return best
  })

  const byCell = new Float64Array(levels.length)
  eachCell((cell) => (byCell[cell] = guess(chosen[blockOf[cell]], cell)))
  const latestFirst = chosen.slice(2).toReversed()
  const [[rule, alike]] = [...Map.groupBy(latestFirst, (own) => own.rule)].sort((a, b) => b[1].length - a[1].length)
  const perSeries = 2 * alike.filter((own) => own.perSeries).length >= alike.length
  const named = { rule, ...(perSeries && { perSeries }) }
  const ranksRows = latestFirst.some((own) => own !== forecasters[0])
  return { named, ranksRows, guesses: actual.map((_, place) => byCell[cells.keyOf[place]]) }
}
