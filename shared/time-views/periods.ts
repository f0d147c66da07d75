// The periods along a chart of time, and how they are written.
import { z } from 'zod'
import { isoDate } from '../dataset'
import { formatExact } from '../format'
import { partOf, yearOf } from '../part-of-year'
import { t } from '../wording'
import { dateFormat } from '../wording/intl'

export const DAY_MS = 86_400_000

/** A length of time. `period` is one of no known length. */
const stepSchema = z.object({
  unit: z.enum(['minute', 'hour', 'day', 'week', 'month', 'quarter', 'year', 'period']),
  count: z.number(),
})
export type Step = z.infer<typeof stepSchema>

export const periodsSchema = z.object({
  column: z.string(),
  /** A date is in days since 1970. A part of a year is as `withSubperiod` gives it. */
  kind: z.enum(['date', 'number', 'part-of-year']),
  opening: z.int().optional(),
  /** Rising. */
  starts: z.array(z.number()),
  step: stepSchema,
  /** Each holds several moments. */
  isBinned: z.boolean(),
})
export type Periods = z.infer<typeof periodsSchema>

/** A value for each period; null where it has no row. */
export const lineSchema = z.array(z.number().nullable())
export type Line = z.infer<typeof lineSchema>

/** "3 weeks", for so many steps. */
export function describeSteps({ unit, count }: Step, steps = 1): string {
  return t(`time.unit.${unit}`, { count: Number((steps * count).toPrecision(12)) })
}

export function formatDay(day: number, options: Intl.DateTimeFormatOptions): string {
  return dateFormat({ ...options, timeZone: 'UTC' }).format(Math.round(day * 86_400) * 1000)
}

/** As a spreadsheet reads it. */
export function periodCell({ kind, opening }: Pick<Periods, 'kind' | 'opening'>, start: number): string {
  if (kind === 'date') return isoDate(start)
  return kind === 'number' ? formatExact(start) : `${yearOf(start, opening)}/${partOf(start)}`
}

/** As a sentence names it, with no more detail than its length calls for. */
export function periodName(periods: Pick<Periods, 'kind' | 'opening' | 'step'>, start: number): string {
  if (periods.kind !== 'date') return periodCell(periods, start)
  const { unit } = periods.step
  if (unit === 'year') return formatDay(start, { year: 'numeric' })
  if (unit === 'month' || unit === 'quarter') return formatDay(start, { year: 'numeric', month: 'short' })
  const hasTime = unit === 'hour' || unit === 'minute' || !Number.isInteger(start)
  return formatDay(start, { dateStyle: 'medium', timeStyle: hasTime ? 'short' : undefined })
}

/** What to know of a chart's points. */
export function describeBins({ isBinned, step }: Periods): string {
  return isBinned ? t('time.binned', { length: describeSteps(step) }) : ''
}
