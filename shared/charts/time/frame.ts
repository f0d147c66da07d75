// What the charts of time share: their axes, legend and tooltip, and lines that break at a gap.
import type { EChartsOption } from 'echarts'
import type { Comparison } from '../../comparison'
import { formatAmount, formatPercent } from '../../format'
import { abridged } from '../../long-names'
import type { Write } from '../../time-views/over-time'
import { DAY_MS, formatDay, periodCell, periodName, type Line, type Periods } from '../../time-views/periods'
import { t } from '../../wording'
import { axis, frame, LETTER_WIDTH, shortened, tooltip, tooltipText, withUnit, type Palette, type Size } from '../parts'

/** A line is drawn across a long weekend, and broken by a longer gap. */
const LONGEST_GAP = 4.5
const LEGEND = { letters: 30, entry: 40, row: 22 }
const TICK_WIDTH = 140

/** The target, as a chart names and writes it. */
export interface Measure {
  name: string
  write: Write
  isChance: boolean
}

export function measureOf({ target, response }: Pick<Comparison, 'target' | 'response'>, unit: string | null): Measure {
  return response.kind === 'yes-no'
    ? {
        name: t('lags.level', { name: target, level: response.positive }),
        write: (share) => formatPercent(share, 1),
        isChance: true,
      }
    : { name: withUnit(target, unit), write: (value) => formatAmount(value, unit), isChance: false }
}

export interface NamedLine {
  name: string
  values: Line
}

function tickOf(ms: number): string {
  const [day, date] = [ms / DAY_MS, new Date(ms)]
  if (!Number.isInteger(day)) return formatDay(day, { hour: 'numeric', minute: 'numeric' })
  return formatDay(
    day,
    date.getUTCDate() === 1 ? { month: 'short', year: 'numeric' } : { month: 'short', day: 'numeric' },
  )
}

export function placeOf({ kind, starts }: Periods, at: number): number {
  return kind === 'date' ? Math.round(starts[at] * DAY_MS) : at
}

function timeAxis(palette: Palette, periods: Periods, { width }: Size): object {
  const { column, kind, starts, step } = periods
  const isYearly = step.unit === 'year'
  const formatter = isYearly ? (ms: number) => periodName(periods, ms / DAY_MS) : tickOf
  const plain = {
    ...axis(palette, column, kind === 'date' ? { formatter } : { formatter: undefined }),
    min: undefined,
    max: undefined,
  }
  const look = {
    splitLine: { show: false },
    axisTick: { show: true },
    axisLine: { onZero: false, lineStyle: { color: palette.neutral } },
  }
  if (kind !== 'date')
    return { ...plain, ...look, type: 'category', data: starts.map((start) => periodCell(periods, start)) }
  const minInterval = isYearly ? 365 * DAY_MS : starts.every(Number.isInteger) ? DAY_MS : undefined
  return { ...plain, ...look, type: 'time', minInterval, splitNumber: Math.max(2, Math.floor(width / TICK_WIDTH) - 1) }
}

/** The rows that a legend takes at this width. */
function legendRows(names: string[], width: number): number {
  let [rows, left] = [0, 0]
  for (const name of names) {
    const own = LEGEND.entry + LETTER_WIDTH * name.length
    if (own > left) [rows, left] = [rows + 1, width]
    left -= own
  }
  return rows
}

/** The tooltip gives `told` for the period under the pointer. `band` is the legend's entry for a shaded area. */
export function timeFrame(
  palette: Palette,
  size: Size,
  {
    periods,
    measure,
    legend,
    told,
    band,
    areBars,
  }: { periods: Periods; measure: Measure; legend: string[]; told: NamedLine[]; band?: string; areBars?: boolean },
): EChartsOption {
  const entries = abridged(legend, LEGEND.letters)
  const toldNames = abridged(
    told.map(({ name }) => name),
    2 * LEGEND.letters,
  )
  const places = new Map(periods.starts.map((_, at) => [placeOf(periods, at), at]))
  function formatter([{ value }]: { value: number[] }[]): string {
    const at = places.get(value[0])
    if (at === undefined) return ''
    return tooltipText(
      periodName(periods, periods.starts[at]),
      ...told.flatMap(({ values: { [at]: own } }, line) =>
        own === null ? [] : t('chart.value', { name: toldNames[line], value: measure.write(own) }),
      ),
    )
  }
  return {
    ...frame(palette, { top: 10 + LEGEND.row * legendRows(entries, size.width), right: 24 }),
    useUTC: true,
    legend: {
      show: legend.length > 0,
      data: legend.map((name) =>
        name === band
          ? { name, icon: 'rect', itemStyle: { opacity: 0.25 } }
          : { name, itemStyle: { opacity: areBars ? 1 : 0 } },
      ),
      top: 0,
      padding: [2, 0],
      itemHeight: 10,
      selectedMode: false,
      formatter: (name: string) => shortened(entries[legend.indexOf(name)], LEGEND.letters),
      textStyle: { color: palette.muted },
    },
    tooltip: { ...tooltip(palette), trigger: 'axis', formatter } as object,
    xAxis: timeAxis(palette, periods, size),
    yAxis: {
      ...axis(palette, measure.name, measure.isChance ? { formatter: (share: number) => formatPercent(share, 1) } : {}),
      ...(measure.isChance && !areBars && { max: ({ max }: { max: number }) => (max > 0.8 ? 1 : null) }),
      splitNumber: size.height < 260 ? 3 : 5,
    },
  }
}

function pointsOf(periods: Periods, values: Line): (number | null)[][] {
  const { kind, starts } = periods
  const gaps = starts.slice(1).map((start, at) => start - starts[at])
  const longest = kind === 'date' ? LONGEST_GAP * gaps.toSorted((a, b) => a - b)[gaps.length >> 1] : Infinity
  return values.flatMap((value, at) => {
    const point = [placeOf(periods, at), value]
    return gaps[at] > longest ? [point, [placeOf(periods, at) + 1, null]] : [point]
  })
}

export interface Stroke {
  color: string
  width?: number
  type?: 'solid' | 'dashed' | 'dotted' | number[]
  z?: number
}

export function lineOver(periods: Periods, { name, values }: NamedLine, { color, z = 3, ...stroke }: Stroke): object {
  const points = pointsOf(periods, values)
  const isDrawn = (at: number): boolean => typeof points[at]?.[1] === 'number'
  // A value between two gaps has no line to show it.
  const symbolSize = (_: unknown, { dataIndex }: { dataIndex: number }): number =>
    isDrawn(dataIndex - 1) || isDrawn(dataIndex + 1) ? 0 : 5
  const hasLoners = points.some((_, dataIndex) => isDrawn(dataIndex) && symbolSize(null, { dataIndex }))
  return {
    type: 'line',
    name,
    color,
    z,
    data: points,
    ...(hasLoners ? { symbol: 'circle', symbolSize, showAllSymbol: true } : { symbol: 'none' }),
    emphasis: { disabled: true },
    lineStyle: { width: values.length > 300 ? 1.2 : 1.8, ...stroke },
  }
}

export function bandOver(
  periods: Periods,
  name: string,
  { low, high }: { low: Line; high: Line },
  color: string,
): object[] {
  const widths = high.map((value, at) => (value === null ? null : value - (low[at] ?? value)))
  const shared = { type: 'line', stack: 'band', stackStrategy: 'all', symbol: 'none', silent: true, z: 1 }
  return [
    { ...shared, data: pointsOf(periods, low), lineStyle: { opacity: 0 } },
    {
      ...shared,
      name,
      color,
      data: pointsOf(periods, widths),
      lineStyle: { width: 0 },
      areaStyle: { opacity: 0.18 },
    },
  ]
}

/** A chart's figures, with its periods down the side. */
export function tableOver(periods: Periods, lines: NamedLine[]): (string | number | null)[][] {
  return [
    [periods.column, ...lines.map(({ name }) => name)],
    ...periods.starts.map((start, at) => [periodCell(periods, start), ...lines.map(({ values }) => values[at])]),
  ]
}
