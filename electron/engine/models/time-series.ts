// A regression beside each series' own level, with a trend, seasons and delayed effects. It has nothing to tune.
import { datingColumns } from '@shared/split'
import { range } from '../compute/arrays'
import { generatorFor, shuffle } from '../compute/random'
import type { Table } from '../compute/table'
import { families } from '../families'
import type { Family } from '../families/family'
import { placesOf } from '../matrix/layout'
import type { Problem } from '../matrix/training'
import { FIRST_DRIVER } from '../solvers/series/calendar-terms'
import { etasOf, forecast, spreadsOf, totalsOf, type Forecast, type SeriesModel } from '../solvers/series/forecast'
import { pick } from '../solvers/series/rows'
import { settle, type Study } from '../solvers/series/settle'
import { studySeries } from '../solvers/series/study'
import { meanLoss, type Shuffled } from './importance'
import type { Blocks, Model, Setting } from './model'
import { seriesResponder } from './series-responder'
import { datingIn, driversFor, seriesRowsOf, type SeriesRows } from './series-rows'
import { encodeState } from './state'
import { findingsOf, pathOf, stateOfSeries } from './stored-series'

export interface SeriesSet {
  table: Table
  setting: Setting
  family: Family
  /** The design's features that may be drivers. */
  features: number[]
  training: SeriesRows
  tested: number[]
}

/** A fold's forecasts are made with its fit, since each depends on the rows before it. */
interface SeriesFit {
  converged: true
  /** By chunk, in the order of the block's places. */
  etas: Float64Array[]
  spreads: Float64Array[]
  shuffled: Shuffled
}

export function seriesSetOf(table: Table, setting: Setting, { training, tested }: Blocks): SeriesSet {
  const { problem } = setting
  const features = driversFor(table, problem, training)
  const family = families[problem.design.family]
  return {
    table,
    setting,
    family,
    features,
    training: seriesRowsOf(table, problem, features, training, 'learn'),
    tested,
  }
}

export function studyOf({ training, family, setting }: SeriesSet): Study {
  return studySeries(training, family, datingIn(setting.problem).clock)
}

export function testedRowsOf({ table, setting, features, tested }: SeriesSet): SeriesRows {
  return seriesRowsOf(table, setting.problem, features, tested, 'predict')
}

/** If the user said how far ahead, the level catches up with the held-out rows after each such stretch. */
export function forecastHeldOut(
  set: SeriesSet,
  study: Study,
  rows: SeriesRows,
): { model: SeriesModel; made: Forecast } {
  const { count, windows, momentOf } = datingIn(set.setting.problem)
  const { model } = settle(study, set.training, set.family, count)
  const revealed = windows
    ? {
        ...rows,
        windows: pick(
          windows,
          rows.places.map((place) => momentOf[place]),
        ),
      }
    : undefined
  return { model, made: forecast(model, set.family, rows, revealed) }
}

/** Shuffles what each column adds. The date answers for the trend and the seasons, and the series for their levels. */
function shuffledParts(set: SeriesSet, model: SeriesModel, made: Forecast, rows: SeriesRows): Shuffled {
  const { table, family, features, setting } = set
  const { design, split } = setting.problem
  const nameOf = (column: number): string =>
    column < FIRST_DRIVER
      ? (split?.column ?? '')
      : table.columns[design.features[features[column - FIRST_DRIVER]].column].name
  const byName = new Map<string, Float64Array[]>(features.map((_, at) => [nameOf(FIRST_DRIVER + at), []]))
  if (split?.series) byName.set(split.series[0], [made.levels])
  model.effects.forEach(({ axes: [{ column }] }, at) =>
    byName.set(nameOf(column), [...(byName.get(nameOf(column)) ?? []), made.parts[at]]),
  )
  const totals = totalsOf(made)
  const lossOf = (sums: Float64Array): number => meanLoss(family, etasOf(model, family, sums), rows)
  const [error, order] = [lossOf(totals), shuffle(Int32Array.from(range(0, rows.rows)), generatorFor(setting.seed))]
  const rises = [...byName].map(([name, parts]): [string, number] => {
    const sums = totals.slice()
    for (const part of parts) order.forEach((row, i) => (sums[row] += part[order[(i + 1) % order.length]] - part[row]))
    return [name, lossOf(sums) - error]
  })
  return { error, rises: new Map(rises) }
}

function byChunk(
  { design: { layout } }: Problem,
  block: number,
  { places }: SeriesRows,
  values: Float64Array,
): Float64Array[] {
  const rows = range(0, places.length).sort((a, b) => places[a] - places[b])
  let at = 0
  return range(0, (layout.starts.length - 1) / layout.blocks).map((chunk) => {
    const [from, to] = placesOf(layout, chunk, block)
    return pick(values, rows.slice(at, (at += to - from)))
  })
}

const model: Model<SeriesSet, SeriesFit> = {
  name: 'time-series',
  kind: 'flexible',
  takes: () => true,
  needsTime: true,
  cost: 0.9,
  isReadable: true,
  parameters: [],
  series: () => [{ fixed: {}, parameter: null, values: [0] }],
  prepare: seriesSetOf,
  evaluate() {
    throw new RangeError('A model with one candidate is never tuned')
  },
  fit(set) {
    const [rows, [block]] = [testedRowsOf(set), set.tested]
    const { model: fitted, made } = forecastHeldOut(set, studyOf(set), rows)
    const [etas, spreads] = [etasOf(fitted, set.family, totalsOf(made)), spreadsOf(fitted, set.family, made)].map(
      (values) => byChunk(set.setting.problem, block, rows, values),
    )
    return { converged: true, etas, spreads, shuffled: shuffledParts(set, fitted, made, rows) }
  },
  predict(_table, _design, chunk, segments) {
    for (const { fits, outputs } of segments) outputs[0].set(fits[0].etas[chunk])
  },
  spreads: ({ spreads }) => spreads,
  shuffle: (_, { shuffled }) => shuffled,
  report(set) {
    const { table, training, family, features, setting } = set
    const { design } = setting.problem
    const { model: fitted, levels } = settle(studyOf(set), training, family, datingIn(setting.problem).count)
    const names = features.map((feature) => table.columns[design.features[feature].column].name)
    const used = new Set(fitted.effects.map(({ axes }) => axes[0].column).filter((column) => column >= FIRST_DRIVER))
    const own = design.features.filter(({ column }) =>
      datingColumns(setting.problem.split).includes(table.columns[column].name),
    ).length
    return {
      stored: {
        kind: 'flexible',
        inputs: features.map((feature) => design.features[feature].firstTerm),
        state: encodeState(stateOfSeries(fitted, pathOf(training, levels, fitted.lasts.length))),
        trainedOn: training.rows,
        featureCount: used.size + own,
        findings: findingsOf(fitted, family, names),
      },
      converged: true,
    }
  },
  restore: seriesResponder,
}

export const timeSeries: Model = model
