// How the values of a date, or of a number that stands for one, count periods.
import { z } from 'zod'

export const clockSchema = z.object({
  /** One period is `size` days, calendar months, or units of a plain number. */
  unit: z.enum(['day', 'month', 'count']),
  size: z.number().positive(),
  /** The values are `base` times a year plus this part of it, as in 202112. Absent for a date or a plain number. */
  code: z.object({ part: z.enum(['quarter', 'month', 'week', 'day']), base: z.number().positive() }).optional(),
  /** The weekdays or the hours that count, in days from Monday's start, where the others never have a row. */
  open: z.array(z.number()).min(1).optional(),
  /** Twice a month: the two days, with 31 for its last. */
  days: z.tuple([z.int(), z.int()]).optional(),
  /** What a plain number counts, if its header says. */
  counts: z.enum(['year', 'quarter', 'month', 'week', 'day', 'hour', 'period']).optional(),
})
export type Clock = z.infer<typeof clockSchema>
export type PeriodName = NonNullable<Clock['counts']>

const DAY = 86_400_000
const SECONDS = DAY / 1000
export const YEAR = 365.25
const DAYS_IN: Partial<Record<PeriodName, number>> = {
  year: YEAR,
  quarter: YEAR / 4,
  month: YEAR / 12,
  week: YEAR / 52,
  day: 1,
  hour: 1 / 24,
}
/** 1970 began on a Thursday. */
const MONDAY = -3

export const modulo = (value: number, length: number): number => value - length * Math.floor(value / length)
export const weekdayOf = (day: number): number => modulo(Math.floor(day) - MONDAY, 7)
/** To the second. */
export const timeOfWeek = (day: number): number => modulo(Math.round((day - MONDAY) * SECONDS), 7 * SECONDS) / SECONDS
const dayOf = (year: number, month: number, day = 1): number => Date.UTC(year, month, day) / DAY
const dateOf = (day: number): Date => new Date(Math.round(day * DAY))
/** By ISO 8601. */
const firstMonday = (year: number): number => dayOf(year, 0, 4) - weekdayOf(dayOf(year, 0, 4))

/** Since January 1970. */
export function monthsOf(day: number): number {
  const date = dateOf(day)
  return 12 * (date.getUTCFullYear() - 1970) + date.getUTCMonth()
}

export const firstOfMonth = (day: number): number => dayOf(1970, monthsOf(day))

/** 31 for the last of any month. */
export const dayOfMonth = (day: number): number => (monthsOf(day + 1) > monthsOf(day) ? 31 : dateOf(day).getUTCDate())

/** How much of its month has passed. */
export function monthShareOf(day: number): number {
  const [start, end] = [0, 1].map((later) => dayOf(1970, monthsOf(day) + later))
  return (day - start) / (end - start)
}

/** Days since 1970, unless the clock is a plain number. */
export function daysOf({ code }: Pick<Clock, 'code'>, value: number): number {
  if (!code) return value
  const [year, part] = [Math.floor(value / code.base), value % code.base]
  if (code.part === 'week') return firstMonday(year) + 7 * (part - 1)
  if (code.part === 'day') return dayOf(year, Math.floor(part / 100) - 1, part % 100)
  return dayOf(year, (part - 1) * (code.part === 'quarter' ? 3 : 1))
}

function valueOn({ code }: Clock, day: number): number {
  if (!code) return day
  const date = dateOf(code.part === 'week' ? day + 3 : day)
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + 1]
  const week = Math.floor((day - firstMonday(year)) / 7) + 1
  const parts = { week, month, quarter: Math.ceil(month / 3), day: 100 * month + date.getUTCDate() }
  return code.base * year + parts[code.part]
}

/** A moment in periods: the next one is 1 later. */
export function periodOf(clock: Clock, value: number): number {
  const { unit, size, open, days } = clock
  const day = daysOf(clock, value)
  if (unit === 'month') return monthsOf(day) / size + Number(!!days && 2 * dayOfMonth(day) > days[0] + days[1])
  if (!open) return day / size
  const time = size < 1 ? timeOfWeek(day) : weekdayOf(day)
  const next = open.findIndex((own) => own >= time)
  return open.length * Math.round((day - time - MONDAY) / 7) + (next < 0 ? open.length : next)
}

/** The moment some whole periods after another. The end of a month is followed by the ends of months. */
export function momentAfter(clock: Clock, value: number, periods: number): number {
  const { unit, size, open, days } = clock
  const day = daysOf(clock, value)
  const period = periodOf(clock, value) + periods
  if (unit === 'month') {
    const month = days ? Math.floor(period / 2) : monthsOf(day) + periods * size
    const date = days?.[modulo(period, 2)] ?? dayOfMonth(day)
    return valueOn(clock, Math.min(dayOf(1970, month, date), dayOf(1970, month + 1, 0)))
  }
  if (!open) return valueOn(clock, day + periods * size)
  return valueOn(clock, MONDAY + 7 * Math.floor(period / open.length) + open[modulo(period, open.length)])
}

/** NaN for a plain number whose header does not say what it counts. */
export function daysInPeriod({ unit, size, counts = 'period' }: Clock): number {
  return size * (unit === 'day' ? 1 : unit === 'month' ? YEAR / 12 : (DAYS_IN[counts] ?? NaN))
}

/** With the days or hours between them that never have a row. */
export function yearsIn(clock: Clock, periods: number): number {
  return (periods * (clock.open ? 7 / clock.open.length : daysInPeriod(clock))) / YEAR
}

/** What to call one period. */
export function periodNameOf({ unit, size, counts = 'period' }: Clock): PeriodName {
  if (unit === 'count') return size === 1 ? counts : 'period'
  const sizes: Partial<Record<PeriodName, number>> =
    unit === 'month' ? { month: 1, quarter: 3, year: 12 } : { hour: 1 / 24, day: 1, week: 7 }
  return (Object.keys(sizes) as PeriodName[]).find((name) => Math.abs(size / (sizes[name] ?? 0) - 1) < 0.01) ?? 'period'
}
