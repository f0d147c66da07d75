// How regularly a series has rows, and so what a forecast may claim of it.
import { periodOf, YEAR, yearsIn } from '@shared/clock'
import { sum } from '../engine/compute/arrays'
import type { Calendar } from '../engine/matrix/calendar'

/** A series has ended after a silence of twice its longest gap, within these bounds. The share is of the table's time. */
const SILENCE = { gaps: 2, periods: 3, days: 14, share: 0.1 }
/** Over its latest rows, so near to one for each period, a series' forecasts add up to its total. */
const ONE_EACH = { latest: 60, within: 0.1 }

function periodsOf({ clock, values, momentOf, timeline: { starts } }: Calendar, series: number): number[] {
  return Array.from(momentOf.subarray(starts[series], starts[series + 1]), (moment) => periodOf(clock, values[moment]))
}

export function goesOn(calendar: Calendar): (series: number) => boolean {
  const { clock, values } = calendar
  const [first, last] = [values[0], values[values.length - 1]].map((moment) => periodOf(clock, moment))
  const shortest = Math.max(SILENCE.periods, SILENCE.days / YEAR / yearsIn(clock, 1) || 0)
  const longest = Math.max(2, SILENCE.share * (last - first))
  return (series) => {
    const periods = periodsOf(calendar, series)
    const gap = periods.reduce((most, period, at) => Math.max(most, at ? period - periods[at - 1] : 0), 0)
    return last - periods[periods.length - 1] <= Math.min(longest, Math.max(shortest, SILENCE.gaps * gap))
  }
}

/** Otherwise a period's forecast is the average of some rows, or of a row that may not come. */
export function hasOneRowEach(calendar: Calendar, series: number[]): boolean {
  const { starts, cells } = calendar.timeline
  const counts = series.map((own) => {
    const periods = periodsOf(calendar, own).slice(-ONE_EACH.latest)
    const rows = sum(cells.sizes.subarray(starts[own + 1] - periods.length, starts[own + 1]))
    return { rows, periods: periods[periods.length - 1] - periods[0] + 1 }
  })
  const [rows, periods] = (['rows', 'periods'] as const).map((what) => sum(counts.map((own) => own[what])))
  return Math.abs(rows / periods - 1) <= ONE_EACH.within
}
