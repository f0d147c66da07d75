// A stored model of some series. New rows carry on from the last ones that it learned from.
import type { Comparison, FlexibleResult, ScoredModel } from '@shared/comparison'
import { factsOf } from '@shared/responses'
import { SHUFFLED } from '@shared/split'
import type { TimeSpan } from '@shared/time'
import { keysOf } from '../compute/keys'
import { sortedOrder } from '../compute/order'
import { families } from '../families'
import { positionOn } from '../solvers/curves/sum'
import { calendarColumns, FIRST_DRIVER, TREND } from '../solvers/series/calendar-terms'
import { isDelayed } from '../solvers/series/delay'
import { etasOf, forecast, spreadsOf, totalsOf, type Forecast, type SeriesModel } from '../solvers/series/forecast'
import { isLogarithm } from '../solvers/series/forms'
import { pick, type DatedRows } from '../solvers/series/rows'
import { storedFrame } from './frame-model'
import { takenFrom, type Encoded, type Part, type Responder } from './responder'
import { seriesTables } from './series-effects'
import { seriesInputsOf } from './series-features'
import { checkState, decodeState } from './state'
import { seriesOfState, type Path } from './stored-series'

/** A row of the past gets its series' level as it was known just before. */
function recall(
  { intercept, lasts }: SeriesModel,
  path: Path,
  { series, periods }: DatedRows,
  levels: Float64Array,
): void {
  periods.forEach((period, row) => {
    const [from, to] = path.starts.subarray(series[row])
    if (period > lasts[series[row]] || from === to) return
    const point = positionOn({ column: 0, isCategory: false, points: path.periods.subarray(from, to) }, period)
    levels[row] = intercept + path.levels[from + Math.floor(point)]
  })
}

export function seriesResponder(comparison: Comparison, stored: ScoredModel): Responder {
  const { terms, response, split = SHUFFLED } = comparison
  checkState(!!comparison.time?.series.length)
  const [result, time, family] = [stored as FlexibleResult, comparison.time as TimeSpan, families[response.kind]]
  const { all, frameOf } = storedFrame(terms, result)
  const shapes = all.map(({ levels }) => ({ levels: levels?.length ?? null }))
  const { model, path } = seriesOfState(decodeState(result.state), shapes, time.series.length)
  const columnOf = model.effects.map(({ axes }) => axes[0].column)
  const used = [
    ...new Set(model.effects.toSorted((a, b) => b.importance - a.importance).map(({ axes }) => axes[0].column)),
  ].filter((column) => column >= FIRST_DRIVER)
  const [drivers, inputs] = [used.map((column) => all[column - FIRST_DRIVER]), seriesInputsOf(split, time)]

  function forecastOf(encoded: Encoded, count: number): Forecast {
    const { moments, series } = inputs.read(encoded.slice(drivers.length))
    const { keyOf, sizes } = keysOf(moments)
    const order = sortedOrder(moments.map((_, row) => series[row] * sizes.length + keyOf[row]))
    const dated = calendarColumns(time.clock, pick(moments, order))
    const given = frameOf(
      drivers,
      drivers.map((_, at) => pick(encoded[at], order)),
      count,
    )
    const rows = {
      rows: count,
      columns: [...dated, ...given.columns],
      series: order.map((row) => series[row]),
      periods: dated[TREND].values,
    }
    const { parts, levels, variances } = forecast(model, family, rows)
    recall(model, path, rows, levels)
    const back = new Int32Array(count)
    order.forEach((row, at) => (back[row] = at))
    return {
      parts: parts.map((part) => pick(part, back)),
      levels: pick(levels, back),
      variances: pick(variances, back),
    }
  }
  const partOf = ({ parts, levels }: Forecast, isOwn: (column: number) => boolean): Float64Array =>
    totalsOf({ parts: parts.filter((_, at) => isOwn(columnOf[at])), levels: new Float64Array(levels.length) })

  function parts(encoded: Encoded, rows: number): Part[] {
    const made = forecastOf(encoded, rows)
    const dated = { trend: (column: number) => column === TREND, season: (column: number) => column < TREND }
    return [
      { kind: 'level', values: made.levels },
      ...(['trend', 'season'] as const)
        .filter((kind) => columnOf.some(dated[kind]))
        .map((kind) => ({ kind, values: partOf(made, dated[kind]) })),
      ...used.map((own, at): Part => ({
        kind: 'column',
        column: drivers[at].column,
        values: partOf(made, (column) => column === own),
      })),
    ]
  }

  const features = [...drivers, ...inputs.features]
  return {
    features,
    respond: (encoded, rows) => etasOf(model, family, totalsOf(forecastOf(encoded, rows))),
    withoutEach(encoded, { length: rows }) {
      const made = forecastOf(encoded, rows)
      const totals = totalsOf(made)
      const unnamed = encoded.map((values, at) =>
        split.series?.includes(features[at].column) ? values.map(() => NaN) : values,
      )
      const shareOf = (at: number): Float64Array => {
        if (features[at].column === split.series?.[0]) return takenFrom(made.levels, forecastOf(unnamed, rows).levels)
        return partOf(made, (column) =>
          at < used.length ? column === used[at] : at === used.length && column < FIRST_DRIVER,
        )
      }
      return features.map((_, at) => etasOf(model, family, takenFrom(totals, shareOf(at))))
    },
    effects: () => ({
      link: isLogarithm(model.form, family) ? 'log' : factsOf(response).link,
      tables: seriesTables(model, all, split, time),
      needsHistory: true,
    }),
    overTime: {
      carriesOver: model.effects.some(({ delay }) => isDelayed(delay)),
      parts: (encoded, rows) => ({ parts: parts(encoded, rows), isLogarithm: isLogarithm(model.form, family) }),
      spreads: (encoded, rows) => spreadsOf(model, family, forecastOf(encoded, rows)),
    },
  }
}
