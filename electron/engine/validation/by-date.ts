// Held-out values along their dates, for the chart of actual against predicted.
import type { ByDate, DatedLines } from '@shared/time-views/by-date'
import { sum } from '../compute/arrays'
import { LATEST_MOMENTS, type Calendar, type Stretch } from '../matrix/calendar'
import { runsOf } from '../matrix/layout'
import type { Fold } from './folds'

const MOST_PERIODS = 740
/** For each model, so that a run stays small. */
const MOST_VALUES = 8000
const DIGITS = 7

export class DatedRows {
  private readonly stretches: Stretch[]
  private readonly kept: number[]

  /** `actual` is by place. The `unscored` places are not drawn. */
  constructor(
    private readonly calendar: Calendar,
    folds: Fold[],
    private readonly actual: Float64Array,
    private readonly unscored: number[],
  ) {
    const { layout, timeline, values, names } = calendar
    let first = values.length
    for (const [from, to] of runsOf(layout, [folds[0].tested]))
      for (let place = from; place < to; place++) first = Math.min(first, timeline.moments.keyOf[place])
    const whole = calendar.stretch(MOST_PERIODS, first)
    this.stretches = whole.periods.isBinned
      ? [whole, calendar.stretch(MOST_PERIODS, values.length - LATEST_MOMENTS)]
      : [whole]
    const totals = this.totalsOf(actual).map((total, cell) => (calendar.momentOf[cell] < first ? NaN : total))
    const sizes = names.map((_, series) => {
      const own = totals.subarray(timeline.starts[series], timeline.starts[series + 1])
      return own.reduce((size, total) => (Number.isNaN(total) ? size : Math.max(0, size) + Math.abs(total)), -1)
    })
    const room = MOST_VALUES / sum(this.stretches.map(({ periods }) => periods.starts.length))
    const largest = [...sizes.keys()].filter((series) => sizes[series] >= 0).sort((a, b) => sizes[b] - sizes[a])
    this.kept = calendar.byName(largest.slice(0, room))
  }

  /** `values` are by place, in the target's units. */
  linesOf(values: Float64Array): DatedLines {
    const { calendar } = this
    const totals = this.totalsOf(values)
    return this.stretches.map((stretch) =>
      [undefined, ...this.kept].map((series) =>
        calendar.lineOf(stretch, totals, series).map((mean) => mean && Number(mean.toPrecision(DIGITS))),
      ),
    )
  }

  private totalsOf(values: Float64Array): Float64Array {
    const { calendar } = this
    const totals = calendar.totalsOf(values)
    for (const place of this.unscored) totals[calendar.timeline.cells.keyOf[place]] = NaN
    return totals
  }

  besides(baseline: DatedLines): ByDate {
    const { names } = this.calendar
    return {
      stretches: this.stretches.map(({ periods }) => periods),
      names: this.kept.map((series) => names[series]),
      seriesCount: names.length || 1,
      actual: this.linesOf(this.actual),
      baseline,
    }
  }
}
