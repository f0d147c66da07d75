// Rows in time as a chart shows them: named series, and no more periods than can be drawn.
import { periodNameOf, type Clock } from '@shared/clock'
import { BLANK_LEVEL } from '@shared/level'
import type { RowSplit } from '@shared/split'
import type { Line, Periods, Step } from '@shared/time-views/periods'
import { totalsBy } from '../compute/keys'
import { findColumn, holdsWords, type Table } from '../compute/table'
import { clockOf } from './clock'
import { gather, type Layout } from './layout'
import type { Timeline } from './timeline'

const DAY_MS = 86_400_000
/** In days, the longest first. */
const UNITS = { year: 365.25, quarter: 91.3, month: 30.4, week: 7, day: 1, hour: 1 / 24, minute: 1 / 1440 }
const MONTHS = { year: 12, quarter: 3, month: 1 }
/** The first of January 1970 was a Thursday. */
const FIRST_MONDAY = 4
/** So many of the latest moments are two weeks of hours. */
export const LATEST_MOMENTS = 336

/** Every 15 minutes, or every 2 weeks, has no name as a period. */
function stepOf(clock: Clock): Step {
  const name = periodNameOf(clock)
  if (name !== 'period' || clock.unit === 'count' || clock.days) return { unit: name, count: 1 }
  if (clock.unit === 'month') return { unit: 'month', count: clock.size }
  const minutes = Math.round(clock.size / UNITS.minute)
  const unit = (['week', 'day', 'hour', 'minute'] as const).find(
    (own) => minutes % Math.round(UNITS[own] / UNITS.minute) === 0,
  )
  return unit && minutes ? { unit, count: Math.round(clock.size / UNITS[unit]) } : { unit: name, count: 1 }
}

function startOf(day: number, unit: keyof typeof UNITS): number {
  if (unit === 'week') return FIRST_MONDAY + 7 * Math.floor((day - FIRST_MONDAY) / 7)
  // The hair's breadth keeps a whole hour, as a share of a day, in its own bin.
  if (!(unit in MONTHS)) return Math.floor(day / UNITS[unit] + 1e-6) * UNITS[unit]
  const [date, months] = [new Date(Math.floor(day) * DAY_MS), MONTHS[unit as keyof typeof MONTHS]]
  return date.setUTCMonth(months * Math.floor(date.getUTCMonth() / months), 1) / DAY_MS
}

/** Some of the moments, in bins. */
export interface Stretch {
  periods: Periods
  /** By moment; −1 for one that is left out. */
  periodOf: Int32Array
}

export class Calendar {
  readonly clock: Clock
  /** From one moment to the next. */
  readonly step: Step
  readonly kind: Periods['kind']
  /** By moment: its date or its number. */
  readonly values: Float64Array
  /** By cell. */
  readonly momentOf: Int32Array
  readonly weights: Float64Array
  /** By series. Empty if there is only one. */
  readonly names: string[]

  constructor(
    table: Table,
    readonly layout: Layout,
    private readonly split: RowSplit,
    readonly timeline: Timeline,
  ) {
    const { moments, cells, series, values } = timeline
    const { type } = table.columns[findColumn(table)(split.subperiod ?? split.column ?? '')]
    this.kind = type === 'date' ? 'date' : split.subperiod ? 'part-of-year' : 'number'
    this.clock = clockOf(table, split)
    this.step = stepOf(this.clock)
    this.values = values
    this.momentOf = new Int32Array(cells.sizes.length)
    const someRowOf = new Int32Array(series.sizes.length)
    cells.keyOf.forEach((cell, place) => {
      this.momentOf[cell] = moments.keyOf[place]
      someRowOf[series.keyOf[place]] = place
    })
    this.weights = layout.weights ? totalsBy(cells, layout.weights) : Float64Array.from(cells.sizes)
    const parts = (split.series ?? []).map(findColumn(table)).map((column) => {
      const [own, keys] = [table.columns[column], gather(table, layout, column)]
      const words = holdsWords(own) ? table.levels(column) : null
      return (place: number): string => {
        if (Number.isNaN(keys[place])) return BLANK_LEVEL
        return (
          words?.[keys[place]] ??
          `${own.name} ${own.type === 'date' ? new Date(keys[place] * DAY_MS).toISOString().slice(0, 10) : keys[place]}`
        )
      }
    })
    this.names =
      someRowOf.length > 1 ? Array.from(someRowOf, (place) => parts.map((part) => part(place)).join(' · ')) : []
  }

  /** The moments from `first` on, in at most about `most` periods: their own, or those of the calendar. */
  stretch(most: number, first = 0): Stretch {
    const { values, kind, split } = this
    const own = values.subarray(first)
    const size = Math.ceil(own.length / most)
    const span = own[own.length - 1] - own[0]
    const units = Object.keys(UNITS) as (keyof typeof UNITS)[]
    const unit = kind === 'date' && size > 1 ? units.findLast((one) => span / UNITS[one] < most) : undefined
    const starts: number[] = []
    const periodOf = new Int32Array(values.length).fill(-1)
    own.forEach((value, at) => {
      const start = unit ? startOf(value, unit) : own[at - (at % size)]
      if (start !== starts.at(-1)) starts.push(start)
      periodOf[first + at] = starts.length - 1
    })
    const step = unit ? { unit, count: 1 } : { ...this.step, count: size * this.step.count }
    const column = [split.column ?? [], split.subperiod ?? []].flat().join(' / ')
    return { periods: { column, kind, opening: split.opening, starts, step, isBinned: size > 1 }, periodOf }
  }

  /** The weighted total of some values, by place, in each cell. */
  totalsOf(values: Float64Array): Float64Array {
    const { weights } = this.layout
    return totalsBy(this.timeline.cells, weights ? values.map((value, place) => value * weights[place]) : values)
  }

  /** From each cell's total, the mean of each period: of one series, or of all rows. */
  lineOf({ periods, periodOf }: Stretch, totals: Float64Array, series?: number): Line {
    const { starts } = this.timeline
    const [from, to] = series === undefined ? [0, totals.length] : [starts[series], starts[series + 1]]
    const [sums, weights] = [0, 1].map(() => new Float64Array(periods.starts.length))
    for (let cell = from; cell < to; cell++) {
      const period = periodOf[this.momentOf[cell]]
      if (period < 0 || Number.isNaN(totals[cell])) continue
      sums[period] += totals[cell]
      weights[period] += this.weights[cell]
    }
    return Array.from(sums, (total, period) => (weights[period] ? total / weights[period] : null))
  }

  /** Some series, as a list shows them: Store 2 comes before Store 10. */
  byName(series: Iterable<number>): number[] {
    const { compare } = new Intl.Collator('en', { numeric: true })
    return [...series].sort((a, b) => compare(this.names[a], this.names[b]))
  }
}
