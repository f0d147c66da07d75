// A model of some series as the tables that "What drives it" draws.
import { momentAfter, periodNameOf, periodOf } from '@shared/clock'
import type { EffectTable } from '@shared/drivers/effect-tables'
import { partOf, SUBPERIODS, yearOf } from '@shared/part-of-year'
import type { RowSplit } from '@shared/split'
import type { TimeSpan } from '@shared/time'
import { range, sum } from '../compute/arrays'
import { interpolate, positionOn, type Effect } from '../solvers/curves/sum'
import { CYCLES, FIRST_DRIVER, TREND } from '../solvers/series/calendar-terms'
import type { SeriesModel } from '../solvers/series/forecast'
import { STATE_FIELDS } from '../solvers/series/kalman'
import { varianceOf } from '../solvers/series/rows'
import type { Feature } from '../terms/features'
import { namedTables } from './curves-responder'

/** The points at which a stretch of a season is read, for its mean. */
const READINGS = 8

/** What a lasting change does in the end: its effect at once, and its delayed one. */
function driverTables({ effects }: SeriesModel, drivers: Feature[]): EffectTable[] {
  const byColumn = Map.groupBy(
    effects.filter(({ axes }) => axes[0].column >= FIRST_DRIVER),
    ({ axes }) => axes[0].column,
  )
  const whole = [...byColumn].map(([column, own]): Effect => ({
    axes: [{ ...own[0].axes[0], column: column - FIRST_DRIVER }],
    values: own[0].values.map((_, cell) => sum(own.map(({ values }) => values[cell]))),
    errors: own[0].errors.map((_, cell) => Math.hypot(...own.map(({ errors }) => errors[cell]))),
    importance: Math.hypot(...own.map(({ importance }) => importance)),
  }))
  return namedTables(whole, drivers)
}

function levelTable(
  column: string,
  dated: EffectTable['dated'],
  levels: (string | null)[],
  values: number[],
  importance: number,
): EffectTable {
  return {
    dated,
    axes: [{ column, levels, shares: levels.map(() => 1 / levels.length) }],
    values: [...values, 0],
    errors: null,
    importance,
  }
}

/** By the hour, the weekday, the day of the month, or the month. */
function seasonTable({ axes: [axis], values, importance }: Effect, column: string, { clock }: TimeSpan): EffectTable {
  const { name } = CYCLES[axis.column]
  const isCalendar = clock.unit !== 'count'
  if (axis.isCategory)
    return levelTable(
      column,
      { part: name, isCalendar },
      Array.from(axis.points, (day) => String(day + 1)),
      [...values.subarray(0, -1)],
      importance,
    )
  const period = periodNameOf(clock)
  const part = name === 'month' && period === 'quarter' ? period : name
  const count = { hour: 24, weekday: 7, weekend: 24, day: 31, month: 12, quarter: 4 }[part]
  const readings = part === 'month' && period !== 'month' ? READINGS : 1
  const meanIn = (stretch: number): number =>
    sum(range(0, readings).map((at) => interpolate(values, positionOn(axis, (stretch + at / readings) / count)))) /
    readings
  return levelTable(
    column,
    { part, isCalendar },
    range(1, count + 1).map(String),
    range(0, count).map(meanIn),
    importance,
  )
}

function trendTable(
  { axes: [axis], values, importance }: Effect,
  { column, subperiod, opening }: RowSplit,
  { clock, first, last }: TimeSpan,
): EffectTable {
  const ends = [first, Math.max(last, momentAfter(clock, first, 1))]
  const read = (cells: Float64Array): number[] => [
    ...ends.map((moment) => interpolate(cells, positionOn(axis, periodOf(clock, moment)))),
    0,
  ]
  const knots = ends.map((moment) => (subperiod ? yearOf(moment, opening) + partOf(moment) / SUBPERIODS : moment))
  return {
    dated: { part: 'trend' },
    axes: [{ column: column ?? '', knots }],
    values: read(values),
    errors: null,
    importance,
  }
}

/** Each series' latest level, against their average. */
function latestLevels(
  { states }: SeriesModel,
  { series: [column] = [] }: RowSplit,
  { series }: TimeSpan,
): EffectTable[] {
  if (series.length < 2) return []
  const levels = Float64Array.from(series, (_, own) => states[own * STATE_FIELDS.length])
  const mean = sum(levels) / levels.length
  const labels = series.map(({ key }) => (key.length === 1 && key[0] === null ? null : key.join(' · ')))
  return [
    levelTable(
      column,
      undefined,
      labels,
      Array.from(levels, (level) => level - mean),
      Math.sqrt(varianceOf(levels)),
    ),
  ]
}

export function seriesTables(model: SeriesModel, drivers: Feature[], split: RowSplit, time: TimeSpan): EffectTable[] {
  const dated = model.effects
    .filter(({ axes }) => axes[0].column < FIRST_DRIVER)
    .map((effect) =>
      effect.axes[0].column === TREND ? trendTable(effect, split, time) : seasonTable(effect, split.column ?? '', time),
    )
  return [...driverTables(model, drivers), ...dated, ...latestLevels(model, split, time)].sort(
    (a, b) => b.importance - a.importance,
  )
}
