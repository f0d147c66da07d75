// Series whose parts are known. The date is `a`, the series `k`, and the target `y`.
import { compare } from '@electron/engine/analyses/compare'
import { Predictor } from '@electron/prediction/predictor'
import { replay } from '@electron/prediction/series'
import { executorWith, monthly } from './dependent-tables'
import { randomness, specOf, tableOf } from './support'

/** From a Monday. */
export const SPACINGS = {
  hour: (i) => 18_631 + i / 24,
  day: (i) => 18_631 + i,
  week: (i) => 18_631 + 7 * i,
  month: monthly,
}

/**
 * The target is 100, plus a level that wanders by `wander` a period, a `trend`, a `season`, `effect` times the spend
 * of `lag` periods earlier, carried over at `rate`, and noise of 1. `idle` wanders too. Spending began before the rows.
 */
export function seriesTable(seed, options = {}) {
  const { periods = 150, series = 1, spacing = 'week', wander = 0, trend = 0, season = () => 0 } = options
  const { effect = 0, lag = 0, rate = 0, finish = (value) => value } = options
  const { normal, uniform, times } = randomness(seed)
  const rows = times(series, (own) => {
    let [level, idle, stock] = [0, 0, 0]
    const spends = times(periods + 60, () => 4 * uniform())
    const stocks = spends.map((spend) => (stock = spend + rate * stock))
    return times(periods, (i) => {
      level += wander * normal()
      const value = 100 + level + trend * i + season(i) + effect * stocks[60 + i - lag] + normal()
      const y = finish(value, own, uniform)
      return { a: SPACINGS[spacing](i), k: `shop ${own}`, spend: spends[60 + i], idle: (idle += normal()), y }
    })
  }).flat()
  const names = ['a', ...(series > 1 ? ['k'] : []), 'spend', 'idle', 'y']
  return Object.fromEntries(names.map((name) => [name, rows.map((row) => row[name])]))
}

export function rowsAt(data, rows) {
  return Object.fromEntries(Object.entries(data).map(([name, cells]) => [name, rows.map((row) => cells[row])]))
}

export const rowsWhere = (data, keep) => rowsAt(data, [...data.y.keys()].filter(keep))

/** In the order of `a`, with a recipe that takes each column as it is. */
export async function compareInTime(data, { models = ['time-series'], validation, ...rest } = {}) {
  const executor = executorWith(data)
  const spec = specOf({ models, validation: { by: 'time', column: 'a', ...validation }, ...rest })
  const inputs = executor.table.columns.map((column) => ({ ...column, codes: [] }))
  const result = { ...(await compare(executor, spec)), recipe: { inputs, added: [], reading: {}, missing: [] } }
  return { result, model: result.models.find(({ name }) => name === 'time-series') }
}

/** Some new rows as a predictor reads them, in chunks of `chunkRows`. */
export function seriesOfRows(predictor, rows, chunkRows = 1000) {
  const table = tableOf(rows, chunkRows)
  const valuesOf = ({ name }) => {
    const column = table.columns.findIndex((own) => own.name === name)
    return { read: (chunk) => table.read(column, chunk), levels: () => table.levels(column) ?? [] }
  }
  return { seriesOf: replay(predictor.recipe, valuesOf, table.chunkSizes), chunkSizes: table.chunkSizes }
}

export function forecastsOf(result, rows, chunkRows = 1000, model = 'time-series') {
  const predictor = new Predictor(result, model, 0.9)
  const { seriesOf, chunkSizes } = seriesOfRows(predictor, rows, chunkRows)
  const predict = predictor.over(seriesOf, chunkSizes)
  return chunkSizes.flatMap((size, chunk) => predict(chunk, size))
}
