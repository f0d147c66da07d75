// Each column's correlation with the target, by lag. Both pass through the filter that whitens the target, so two
// columns that only wander show nothing. Each lag is then taken with the others held fixed, so an effect keeps its shape.
import { inverse, Matrix } from 'ml-matrix'
import type { FeatureChoice } from '@shared/comparison'
import { datingColumns } from '@shared/split'
import type { ColumnLags, Lags } from '@shared/time-views/over-time'
import { range, spans } from '../../compute/arrays'
import { studentQuantile } from '../../compute/distributions'
import type { Executor } from '../../compute/executor'
import { holdsWords, type Table } from '../../compute/table'
import { YES } from '../../families/target'
import { Calendar } from '../../matrix/calendar'
import { chooseColumns } from '../../matrix/columns'
import { gather, type Layout } from '../../matrix/layout'
import { timelineOf } from '../../matrix/timeline'
import type { Asked } from '../../validation/split'
import { levelFor } from '../ranking/luck'
import { dot } from '../../compute/centring'
import { clumpingOfNumber, designEffect, likenessIn } from '../ranking/repeats'
import { lagGridOf, onGrid, standardised, type LagGrid } from './lag-grid'
import { rowsInTime } from './rows'

const LONGEST_LAG = 8
/** Fitted and not shown, so that the last lag does not answer for all that come after it. */
const SPARE_LAGS = 2
/** A lag, or a tap of the filter, takes so many moments of a series. */
const MOMENTS_PER_LAG = 8
const RECENT_TAPS = 3
/** A season is filtered out if a series has so many of them. */
const FEWEST_SEASONS = 4
const CELLS = { least: 3000, most: 40_000, forAllColumns: 1_500_000 }
/** Keeps the lags of a column that repeats itself, such as a weekday, from being singular. */
const RIDGE = 1e-9

interface Filter {
  taps: number[]
  weights: number[]
}

interface LagJob {
  layout: Layout
  grid: LagGrid
  filter: Filter
  /** The target once filtered. */
  news: Float64Array
  lags: number
  tested: number
}

const orZero = (value: number): number => value || 0

/** Least squares of `y` on shifts of `x`, over the slots where `y` is known. A blank of `x` counts as its mean. */
function regress(y: Float64Array, x: Float64Array, shifts: number[]): { slopes: number[]; partials: number[] } {
  const slots = Int32Array.from(y.keys()).filter((slot) => !Number.isNaN(y[slot]))
  const shifted = (values: Float64Array, shift: number): Float64Array => {
    const own = new Float64Array(slots.length)
    for (let i = 0; i < own.length; i++) own[i] = orZero(values[slots[i] - shift])
    return own
  }
  const [target, columns] = [shifted(y, 0), shifts.map((shift) => shifted(x, shift))]
  const gram = Matrix.eye(shifts.length).mul(RIDGE * (slots.length + 1))
  columns.forEach((one, i) => {
    for (let j = 0; j <= i; j++) gram.set(i, j, gram.get(i, j) + dot(one, columns[j])).set(j, i, gram.get(i, j))
  })
  const [inverted, products] = [inverse(gram), Matrix.columnVector(columns.map((one) => dot(one, target)))]
  const slopes = inverted.mmul(products)
  const total = dot(target, target)
  const residual = Math.max(RIDGE * total, total - slopes.dot(products))
  return {
    slopes: slopes.to1DArray(),
    partials: slopes
      .to1DArray()
      .map((slope, k) => orZero(slope / Math.sqrt(slope ** 2 + inverted.get(k, k) * residual))),
  }
}

function filtered(grid: LagGrid, values: Float64Array, { taps, weights }: Filter): Float64Array {
  const news = values.slice()
  for (const slot of grid.filled)
    for (let k = 0; k < taps.length; k++) news[slot] -= weights[k] * values[slot - taps[k]]
  return standardised(grid, news)
}

/** The target's autoregression, on the slots that have all of its taps. */
function whitening(target: Float64Array, taps: number[]): Filter {
  const complete = target.map((value, slot) => (taps.some((tap) => Number.isNaN(target[slot - tap])) ? NaN : value))
  return { taps, weights: regress(complete, target, taps).slopes }
}

export function correlateLags(table: Table, job: LagJob, columns: number[]): ColumnLags[] {
  const { layout, grid, filter, news, lags, tested } = job
  const atMoments = (values: Float64Array): Float64Array =>
    Float64Array.from(grid.filled, (slot) => orZero(values[slot]))
  const likeness = likenessIn(grid.moments, atMoments(news))
  const shifts = range(0, lags + SPARE_LAGS + 1)
  return columns.flatMap((column) => {
    const levels = holdsWords(table.columns[column]) ? table.levels(column) : null
    const counted = levels && YES.test(levels[0]) ? 0 : 1
    const values = gather(table, layout, column).map((value) => (counted ? value : 1 - value))
    const own = filtered(grid, standardised(grid, onGrid(grid, values)), filter)
    const target = news.map((value, slot) => (Number.isNaN(own[slot]) ? NaN : value))
    const rows = target.reduce((count, value) => count + Number(!Number.isNaN(value)), 0)
    // What all series share at one moment is only one piece of evidence.
    const repeats = designEffect(clumpingOfNumber(grid.moments, atMoments(own)), likeness)
    const freedom = (rows - grid.runs.length) / repeats - shifts.length
    if (freedom < 1 || !own.some(Boolean)) return []
    const t = studentQuantile(1 - levelFor(tested) / 2, freedom)
    return {
      name: table.columns[column].name,
      level: levels?.[counted] ?? null,
      correlations: regress(target, own, shifts).partials.slice(0, lags + 1),
      luck: t / Math.sqrt(t * t + freedom),
    }
  })
}

export async function lagCorrelations(executor: Executor, choice: FeatureChoice & Asked): Promise<Lags> {
  const { table } = executor
  const { split, calendar: bySeries } = rowsInTime(executor, choice)
  const { layout } = bySeries
  const lengthIn = ({ timeline }: Calendar): number => timeline.times.length / timeline.series.sizes.length
  // Series too short to follow one by one are averaged.
  const pooled = { ...split, series: [] }
  const calendar =
    lengthIn(bySeries) < MOMENTS_PER_LAG
      ? new Calendar(table, layout, pooled, timelineOf(table, layout, pooled))
      : bySeries
  const [{ step, timeline }, length] = [calendar, lengthIn(calendar)]
  const own = datingColumns(split)
  const columns = chooseColumns(table, choice).features.filter((column) => {
    const { name, type } = table.columns[column]
    return !own.includes(name) && (type === 'number' || (type === 'category' && table.levels(column).length === 2))
  })
  const lags = Math.min(LONGEST_LAG, Math.floor(length / MOMENTS_PER_LAG))
  if (!lags || !columns.length) return { step, columns: [], isSampled: false }

  const seasons = timeline.seasons
    .map((season) => Math.round(season / timeline.spacing))
    .filter((season) => FEWEST_SEASONS * season <= length)
  const taps = [...new Set([...range(1, Math.min(RECENT_TAPS, lags) + 1), ...seasons.flatMap((s) => [s, s + 1])])]
  const most = Math.max(CELLS.least, Math.min(CELLS.most, Math.floor(CELLS.forAllColumns / columns.length)))
  const grid = lagGridOf(calendar, most, Math.max(lags + SPARE_LAGS, ...taps))
  const target = standardised(grid, onGrid(grid, layout.targets))
  const filter = whitening(target, taps)
  const job = { layout, grid, filter, news: filtered(grid, target, filter), lags, tested: columns.length * (lags + 1) }
  const batches = spans(columns.length, 4 * executor.threads).map((span) => columns.slice(...span))
  const found = (await executor.map(correlateLags, job, batches, { stage: 'ranking', share: 1 })).flat()
  const strengthOf = ({ correlations, luck }: ColumnLags): number => Math.max(...correlations.map(Math.abs)) / luck
  return {
    step,
    columns: found.sort((a, b) => strengthOf(b) - strengthOf(a)),
    isSampled: grid.filled.length < timeline.times.length,
  }
}
