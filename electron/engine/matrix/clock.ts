// Finds how a column of dates, or of numbers that stand for them, counts periods.
import { dayOfMonth, daysOf, timeOfWeek, weekdayOf, YEAR, type Clock } from '@shared/clock'
import type { Column } from '@shared/dataset'
import { SUBPERIODS } from '@shared/part-of-year'
import type { RowSplit } from '@shared/split'
import { range } from '../compute/arrays'
import { periodNamedBy } from '../compute/periods'
import { findColumn, type Table } from '../compute/table'
import { timesOfRows } from './row-keys'

const [GAPS_TO_SAMPLE, SECONDS_IN_DAY, DAYS_IN_MONTH] = [2000, 86_400, YEAR / 12]
/** The commonest gap is the period if it makes up this share of the gaps. Otherwise the middle one is. */
const REGULAR = 0.3
/** Moments that come at any time of day are counted in days if they span this many, and otherwise in hours. */
const DAYS_TO_COUNT = 60
const DAYS_TO_SEE_CLOSURES = 28
/** Closed hours are looked for between periods of a quarter of an hour or more. */
const SHORTEST_OPEN = 1 / 97
const HALF_MONTH = { shortest: 13, longest: 18, fewest: 8 }
const MOST_PARTS = { quarter: 4, month: 12, week: 53, day: 1231 }

function usualGap(sorted: Float64Array): { gap: number; isRegular: boolean } {
  const count = Math.min(GAPS_TO_SAMPLE, sorted.length - 1)
  const gaps = range(0, count)
    .map((i) => Math.floor((i * (sorted.length - 1)) / count))
    .map((at) => Number((sorted[at + 1] - sorted[at]).toPrecision(6)))
    .sort((a, b) => a - b)
  const [commonest = [1]] = [...Map.groupBy(gaps, Number).values()].sort((a, b) => b.length - a.length)
  const isRegular = commonest.length >= REGULAR * count
  return { gap: isRegular ? commonest[0] : gaps[count >> 1], isRegular }
}

/** Such as 20214, 202112 and 20211231. */
function codeOf(moments: Float64Array, name: string, hasSubperiod: boolean): Clock['code'] {
  const named = periodNamedBy(name)?.period
  const bases = { quarter: [10, 100], month: [100], week: [100], day: [10_000] }
  const fits = ({ part, base }: NonNullable<Clock['code']>): boolean =>
    moments.every((value) => {
      const [year, own] = [Math.floor(value / base), value % base]
      return (
        year >= 1000 &&
        year < 2200 &&
        Number.isInteger(own) &&
        own >= Number(part !== 'week') &&
        own <= MOST_PARTS[part]
      )
    })
  return (Object.keys(bases) as (keyof typeof bases)[])
    .sort((a, b) => Number(b === named) - Number(a === named))
    .flatMap((part) => (hasSubperiod ? [SUBPERIODS] : bases[part]).map((base) => ({ part, base })))
    .find(fits)
}

/** Where the other weekdays or hours never have a row. */
function openTimes(days: Float64Array, size: number): number[] | undefined {
  if (size > 1 || size < SHORTEST_OPEN || days[days.length - 1] - days[0] < DAYS_TO_SEE_CLOSURES) return undefined
  const open = [...new Set(days.map(size < 1 ? timeOfWeek : weekdayOf))].sort((a, b) => a - b)
  return open.length < Math.floor(7 / size + 1e-6) ? open : undefined
}

/** As pay days are: on two days of each month. */
function twiceMonthly(days: Float64Array, gap: number): Clock['days'] {
  if (gap < HALF_MONTH.shortest || gap > HALF_MONTH.longest || days.length < HALF_MONTH.fewest) return undefined
  const [first, second, ...others] = [...new Set(days.map(dayOfMonth))].sort((a, b) => a - b)
  return second && !others.length ? [first, second] : undefined
}

/** `column` is the date, or the part of the year if the `values` hold one. Blanks are passed over. */
export function clockFor(values: Float64Array, column: Pick<Column, 'name' | 'type'>, hasSubperiod = false): Clock {
  const moments = values.toSorted().filter((value, i, all) => value !== all[i - 1] && !Number.isNaN(value))
  const code = column.type === 'date' ? undefined : codeOf(moments, column.name, hasSubperiod)
  if (column.type !== 'date' && !code)
    return { unit: 'count', size: usualGap(moments).gap, counts: periodNamedBy(column.name)?.period }
  const days = moments.map((value) => daysOf({ code }, value))
  const [{ gap, isRegular }, span] = [usualGap(days), days[days.length - 1] - days[0]]
  const months = Math.round(gap / DAYS_IN_MONTH)
  // Every four weeks is not every month.
  if (months && gap !== 28 && Math.abs(gap - months * DAYS_IN_MONTH) <= 2) return { unit: 'month', size: months, code }
  const halves = twiceMonthly(days, gap)
  if (halves) return { unit: 'month', size: 0.5, code, days: halves }
  if (gap < 1 && !isRegular) return { unit: 'day', size: span < DAYS_TO_COUNT ? 1 / 24 : 1, code }
  const size = Math.max(1, Math.round(gap * SECONDS_IN_DAY)) / SECONDS_IN_DAY
  const open = openTimes(days, size)
  return { unit: 'day', size, code, ...(open && { open }) }
}

const clocks = new WeakMap<Table, Map<string, Clock>>()

export function clockOf(table: Table, split: RowSplit): Clock {
  const [known, key] = [
    clocks.get(table) ?? new Map<string, Clock>(),
    JSON.stringify([split.column, split.subperiod, split.opening]),
  ]
  const column = table.columns[findColumn(table)(split.subperiod ?? split.column ?? '')]
  const clock = known.get(key) ?? clockFor(timesOfRows(table, split), column, !!split.subperiod)
  clocks.set(table, known.set(key, clock))
  return clock
}
