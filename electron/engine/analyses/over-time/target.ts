import type { TargetChoice } from '@shared/comparison'
import type { TargetOverTime } from '@shared/time-views/over-time'
import type { Line } from '@shared/time-views/periods'
import { weightedQuantile } from '@shared/weighted'
import type { Executor } from '../../compute/executor'
import { samplePositions } from '../../compute/random'
import { LATEST_MOMENTS } from '../../matrix/calendar'
import type { Asked } from '../../validation/split'
import { rowsInTime } from './rows'

/** Two years of days. */
const MOST_PERIODS = 740
const MOST_LINES = 6
const SERIES_FOR_BAND = 2000

function bandOf(lines: Line[]): TargetOverTime['band'] {
  const sorted = lines[0].map((_, period) => Float64Array.from(lines.flatMap((line) => line[period] ?? [])).sort())
  const alike = new Float64Array(lines.length).fill(1)
  const decile = (share: number): Line => sorted.map((own) => (own.length ? weightedQuantile(own, alike, share) : null))
  return { low: decile(0.1), high: decile(0.9) }
}

export function targetOverTime(
  executor: Executor,
  choice: TargetChoice & Asked & { series: string | null; latest: boolean },
): TargetOverTime {
  const { calendar } = rowsInTime(executor, choice)
  const { names, values, layout } = calendar
  const isLong = values.length > MOST_PERIODS
  const stretch = calendar.stretch(MOST_PERIODS, isLong && choice.latest ? values.length - LATEST_MOMENTS : 0)
  const totals = calendar.totalsOf(layout.targets)
  const lineOf = (series?: number): Line => calendar.lineOf(stretch, totals, series)
  const listed = calendar.byName(names.keys())
  const asked = listed.filter((series) => names[series] === choice.series)
  const areMany = names.length > MOST_LINES
  return {
    periods: stretch.periods,
    isLong,
    names: listed.map((series) => names[series]),
    mean: lineOf(),
    lines: (asked.length || areMany ? asked : listed).map((series) => ({
      name: names[series],
      values: lineOf(series),
    })),
    band: areMany ? bandOf(Array.from(samplePositions(names.length, SERIES_FOR_BAND), lineOf)) : null,
  }
}
