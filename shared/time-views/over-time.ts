// What Explore shows of rows in time.
import { levelName } from '../level'
import { t } from '../wording'
import { describeSteps, periodName, type Line, type Periods, type Step } from './periods'

export interface TargetOverTime {
  periods: Periods
  /** All of the rows take more periods than a chart can show. */
  isLong: boolean
  /** Every series, in the order of their names. Empty if there is only one. */
  names: string[]
  /** Of all rows. */
  mean: Line
  /** The series that was asked for, or else all of them if they are few. */
  lines: { name: string; values: Line }[]
  /** Where they are many: the first and last deciles of the series. */
  band: { low: Line; high: Line } | null
}

export interface ColumnLags {
  name: string
  /** For a column of two answers, the one that counts. */
  level: string | null
  /** From the same moment on: the partial correlation of the column's news with the target's, so many steps later. */
  correlations: number[]
  /** Luck alone takes some lag of some column past its line once in twenty tables. */
  luck: number
}

export interface Lags {
  step: Step
  /** The strongest first. Empty if the series are too short. */
  columns: ColumnLags[]
  /** Fewer than all moments were read. */
  isSampled: boolean
}

/** Writes a value of the target. */
export type Write = (value: number) => string

/** The highest and lowest points of the series that are drawn, or else of the mean. */
export function describeExtremes({ periods, lines, mean, names }: TargetOverTime, write: Write): string {
  const points = (lines.length ? lines : [{ name: '', values: mean }])
    .flatMap(({ name, values }) => values.flatMap((value, at) => (value === null ? [] : { name, value, at })))
    .sort((a, b) => a.value - b.value)
  if (points.length < 2) return ''
  const [low, high] = [points[0], points[points.length - 1]]
  const where = ({ name, at }: typeof low): string =>
    (lines.length > 1 ? `${levelName(name)}, ` : '') + periodName(periods, periods.starts[at])
  return t(names.length && !lines.length ? 'time.extremes.average' : 'time.extremes', {
    high: write(high.value),
    peak: where(high),
    low: write(low.value),
    trough: where(low),
  })
}

export function lagsBeyondLuck({ correlations, luck }: ColumnLags): number[] {
  return correlations.flatMap((r, lag) => (Math.abs(r) > luck ? lag : []))
}

export function strongestLag({ correlations }: ColumnLags): number {
  return correlations.reduce((best, r, lag) => (Math.abs(r) > Math.abs(correlations[best]) ? lag : best), 0)
}

export function lagName(step: Step, lag: number): string {
  return lag ? t('lags.later', { delay: describeSteps(step, lag) }) : t('lags.atOnce')
}

export function lagColumnName({ name, level }: ColumnLags): string {
  return level === null ? name : t('lags.level', { name, level })
}

/** When a column's link shows, in a few words. */
export function summariseLags(column: ColumnLags, step: Step): string {
  return lagsBeyondLuck(column).length ? lagName(step, strongestLag(column)) : t('lags.luck')
}

export function describeLags(column: ColumnLags, step: Step): string {
  const clear = lagsBeyondLuck(column)
  if (!clear.length) return t('lags.none')
  const peak = strongestLag(column)
  const r = column.correlations[peak]
  let last = peak
  while (clear.includes(last + 1) && column.correlations[last + 1] * r > 0) last++
  return [
    t(peak ? 'lags.peak.later' : 'lags.peak.atOnce', {
      way: r > 0 ? 'up' : 'down',
      delay: describeSteps(step, peak),
    }),
    last > peak && t('lags.lasts', { delay: describeSteps(step, last) }),
  ]
    .filter(Boolean)
    .join(' ')
}
