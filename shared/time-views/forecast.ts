// The next periods of a run in time order.
import type { Comparison } from '../comparison'
import { formatPercent } from '../format'
import { levelName } from '../level'
import { describeFlag, predictionHeadings, type Flag } from '../prediction'
import { factsOf } from '../responses'
import { t } from '../wording'
import type { Write } from './over-time'
import { describeSteps, type Line, type Periods } from './periods'
import type { Plannable, Planned } from './plan'

/** One series, or the mean of them all. */
export interface Course {
  /** For each of the past periods. */
  past: Line
  values: number[]
  /** Null for a chance. */
  range: { low: number[]; high: number[] } | null
  /** The range also allows for drivers that are not planned. */
  isWidened: boolean
  /** For each series and period, so that the values add up to a total. */
  hasOneRowEach: boolean
}

export interface Forecast {
  past: Periods
  next: Periods
  /** The strongest first. Those that the calendar or the series settles come last. */
  drivers: Plannable[]
  /** The one series of a table has a null name. `inputs` has each driver's values, planned or usual. */
  series: (Course & { name: string | null; inputs: (Planned['value'] | null)[][] })[]
  overall: Course
  /** Series that stopped long before the others, and have no forecast. */
  ended: number
  /** Of the planned values. */
  flags: Flag[]
}

export function courseOf(forecast: Forecast, name: string | null): Course {
  return forecast.series.find((one) => name !== null && one.name === name) ?? forecast.overall
}

const TOTAL_DIGITS = 3

const totalOf = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

/** Counts and money add up; temperatures and shares do not. */
function addsUp({ response, recipe, target }: Comparison): boolean {
  const { unit, min } = recipe?.inputs.find(({ name }) => name === target) ?? {}
  return !factsOf(response).isChance && (!unit || /\p{Sc}/u.test(unit)) && (min ?? -1) >= 0
}

/** Like for like: of the series with a value in each of as many periods before. NaN unless they are most. */
function changeOf(courses: Course[]): number {
  const pairs = courses.map(({ past, values }) => ({
    values,
    before: past.slice(-values.length).filter((value) => value !== null),
  }))
  const whole = pairs.filter(({ values, before }) => before.length === values.length)
  const [next, last] = (['values', 'before'] as const).map((when) => totalOf(whole.flatMap((pair) => pair[when])))
  return 2 * whole.length > courses.length ? next / last - 1 : NaN
}

export function describeForecast(
  forecast: Forecast,
  series: string | null,
  { comparison, write }: { comparison: Comparison; write: Write },
): { headline: string; detail: string } {
  const course = courseOf(forecast, series)
  const { values } = course
  const count = course === forecast.overall ? forecast.series.length : 1
  const length = describeSteps(forecast.next.step, values.length)
  const change = changeOf(count > 1 ? forecast.series : [course])
  const { target, response } = comparison
  const outcome = response.kind === 'yes-no' ? t('explore.outcome', { target, positive: response.positive }) : target
  return {
    headline: t('next.headline', { target: outcome, length, value: write(totalOf(values) / values.length) }),
    detail: [
      count > 1 && t('next.ofAll', { count }),
      course !== forecast.overall && t('next.ofOne', { name: levelName(series ?? '') }),
      addsUp(comparison) &&
        course.hasOneRowEach &&
        count * values.length > 1 &&
        t('next.total', { total: write(Number((count * totalOf(values)).toPrecision(TOTAL_DIGITS))) }),
      addsUp(comparison) &&
        Number.isFinite(change) &&
        t(change < 0 ? 'next.down' : 'next.up', { change: formatPercent(Math.abs(change), 1), length }),
    ]
      .filter(Boolean)
      .join(' '),
  }
}

/** What to know before trusting it. */
export function forecastCautions({ next, ended, flags }: Forecast, { time }: Comparison): string[] {
  const tested = time?.horizon ?? Infinity
  return [
    ...(next.starts.length > tested ? [t('next.untested', { length: describeSteps(next.step, tested) })] : []),
    ...flags.map((flag) => t('next.flag', { text: describeFlag(flag) })),
    ...(ended ? [t('next.ended', { count: ended })] : []),
  ]
}

/** A row for each series and period. `cellOf` writes a period. */
export function forecastTable<Moment>(
  { next, drivers, series }: Forecast,
  { target, response, split }: Comparison,
  level: number,
  cellOf: (start: number) => Moment,
): (Moment | string | number | null)[][] {
  const headings = [
    next.column,
    ...(series[0].name === null ? [] : [split?.series?.join(' · ') ?? '']),
    ...predictionHeadings(target, response, level),
    ...drivers.map(({ name }) => name),
  ]
  const rows = series.flatMap(({ name, inputs, values, range }) =>
    next.starts.map((start, at) => [
      cellOf(start),
      ...(name === null ? [] : [levelName(name)]),
      values[at],
      ...(range ? [range.low[at], range.high[at]] : []),
      ...inputs.map((own) => own[at]),
    ]),
  )
  return [headings, ...rows]
}
