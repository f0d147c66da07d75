import type { EChartsOption, LineSeriesOption } from 'echarts'
import type { Comparison, LinearResult, Response, Term } from '../comparison'
import { nameOf } from '../effects'
import { formatCompact, formatNumber } from '../format'
import { levelName } from '../level'
import { abridged } from '../long-names'
import type { Stop } from '../penalty'
import { factsOf } from '../responses'
import { t } from '../wording'
import { axis, frame, LETTER_WIDTH, shortened, withUnit, type Chart, type Palette } from './parts'
import { dot, errorCurve, LINE } from './tuning'

/** Room for the label of the λ line. */
const LAMBDA_LABEL_ROOM = 28

const LONGEST_NAME = 48
/** The most of the chart's width that the lines' names take. */
const NAMES_SHARE = 0.4
const NAME_GAP = 5
/** Labels at the very ends stay inside the plot's width, clear of the lines' names. */
const AT_ENDS = { alignMinLabel: 'left', alignMaxLabel: 'right' }
const MARGINS = { left: 2, right: 2, top: LAMBDA_LABEL_ROOM, bottom: 2 }

/** The position on this axis is log₁₀ λ. */
function lambdaAxis(palette: Palette, stops: readonly Stop[]): object {
  const [min, max] = [stops[0].lambda, stops[stops.length - 1].lambda].map(Math.log10)
  const every = Math.ceil((max - min) / 5)
  const decades = Array.from({ length: Math.floor(max) - Math.ceil(min) + 1 }, (_, index) => Math.ceil(min) + index)
  const customValues = decades.length > 1 ? decades.filter((decade) => decade % every === 0) : [min, max]
  const formatter = (position: number): string =>
    max < 5 || min < 0 ? formatNumber(10 ** position, 2) : formatCompact(Number((10 ** position).toPrecision(2)))
  return {
    ...axis(palette, t('penalty.axis'), { customValues, formatter, ...(decades.length < 2 && AT_ENDS) }),
    min,
    max,
    axisTick: { show: false, customValues },
  }
}

/** `name` comes from `errorName`. */
export function tuningChart(stops: readonly Stop[], chosen: Stop, name: string): Chart {
  const placed = (stop: Stop): Stop & { x: number } => ({ ...stop, x: Math.log10(stop.lambda) })
  return (palette) => ({
    ...frame(palette, { top: LAMBDA_LABEL_ROOM }),
    xAxis: lambdaAxis(palette, stops),
    yAxis: axis(palette, name),
    series: errorCurve(palette, stops.map(placed), placed(chosen)),
  })
}

export const CRITERIA = ['aic', 'bic'] as const

/** AIC and BIC at each stop, with the stop at which each is lowest. Null for a model that has none. */
export function criteriaAlong(
  { path }: LinearResult,
  stops: readonly Stop[],
): Record<(typeof CRITERIA)[number], { values: number[]; lowest: number }> | null {
  const along = (all: number[]): { values: number[]; lowest: number } => {
    const values = stops.map(({ position }) => all[position])
    return { values, lowest: values.lastIndexOf(Math.min(...values)) }
  }
  return path?.criteria ? { aic: along(path.criteria.aic), bic: along(path.criteria.bic) } : null
}

export function criteriaChart(criteria: NonNullable<ReturnType<typeof criteriaAlong>>, stops: readonly Stop[]): Chart {
  return (palette) => ({
    ...frame(palette, { top: LAMBDA_LABEL_ROOM }),
    xAxis: lambdaAxis(palette, stops),
    yAxis: axis(palette, t('criteria.axis'), { formatter: (value: number) => formatNumber(value, 8) }),
    series: CRITERIA.flatMap((name, rank) => {
      const { values, lowest } = criteria[name]
      const data = stops.map(({ lambda }, index) => [Math.log10(lambda), values[index]])
      const color = palette.series[rank]
      const label = { show: true, color, position: rank ? 'top' : 'bottom', formatter: () => t(`criteria.${name}`) }
      return [
        { ...LINE, data, lineStyle: { color, width: 2, type: rank ? 'dashed' : 'solid' } },
        { ...dot(palette, data[lowest], color), label },
      ] as object[]
    }),
  })
}

/** A chart along λ with its line drawn in, as a file needs it. */
export function withLambdaLine(chart: Chart, lambda: number): Chart {
  return (palette, size) => {
    const { yAxis, series, ...rest } = chart(palette, size)
    const formatter = (): string => t('penalty.lambda', { lambda: formatNumber(lambda) })
    const line: LineSeriesOption = {
      ...LINE,
      yAxisIndex: 1,
      data: [0, 1].map((height) => [Math.log10(lambda), height]),
      lineStyle: { color: palette.negative, width: 2 },
      endLabel: { show: true, formatter, color: palette.text, align: 'center', distance: 0, offset: [0, -10] },
    }
    return {
      ...rest,
      yAxis: [yAxis as object, { show: false, min: 0, max: 1 }],
      series: [...(series as object[]), line],
    }
  }
}

/** What the path chart's heights measure. */
export function effectName(response: Response, unit: string | null): string {
  const { link } = factsOf(response)
  return link === 'identity' ? withUnit(t('path.axis'), unit) : t(link === 'log' ? 'path.axis.log' : 'path.axis.yes-no')
}

interface PathLine {
  name: string
  term: Term
  effects: number[]
}

/** Each term's effect per standard deviation along the stops, strongest at the chosen λ first. */
export function pathLines(
  { terms }: Comparison,
  { path }: LinearResult,
  stops: readonly Stop[],
  chosen: Stop,
): PathLine[] {
  const at = stops.indexOf(chosen)
  return (path?.lines ?? [])
    .map(({ term, estimates }) => ({
      name: nameOf(terms[term]),
      term: terms[term],
      effects: stops.map(({ position }) => estimates[position] * terms[term].sd),
    }))
    .sort(
      (a, b) => Math.abs(b.effects[at]) - Math.abs(a.effects[at]) || Math.abs(b.effects[0]) - Math.abs(a.effects[0]),
    )
}

/** A column gives way to its level. It goes altogether where that is long, and no other column has it. */
function lineName({ name, term }: PathLine, all: PathLine[], letters: number): string {
  const isShort = name.length <= letters || name.length - term.column.length <= (2 * letters) / 3
  const isShared = all.some((line) => line.term !== term && line.term.level === term.level)
  if (isShort || isShared || term.level === null) return shortened(name, letters)
  const levels = all.flatMap(({ term: { column, level } }) => (column === term.column ? (level ?? []) : []))
  return shortened(abridged(levels.map(levelName), letters)[levels.indexOf(term.level)], letters)
}

/** `name` comes from `effectName`. */
export function pathChart(lines: PathLine[], stops: readonly Stop[], name: string): Chart {
  // Drawn from the right, so that the name at a line's end lies where the lines are furthest apart.
  const points = (effects: number[]): number[][] =>
    stops.map(({ lambda }, index) => [Math.log10(lambda), effects[index]]).reverse()
  return (palette, { width }): EChartsOption => {
    const letters = Math.min(LONGEST_NAME, Math.floor((NAMES_SHARE * width) / LETTER_WIDTH))
    const named = lines
      .slice(0, palette.series.length)
      .map((line) => ({ ...line, name: lineName(line, lines, letters) }))
    const nameRoom = LETTER_WIDTH * (1 + Math.max(0, ...named.map(({ name }) => name.length)))
    // One series with gaps draws much faster than many.
    const others = lines.slice(named.length).flatMap(({ effects }) => [...points(effects), [NaN, NaN]])
    return {
      ...frame(palette),
      // The axes' labels may reach under the names, so only the plot starts after them.
      grid: { ...MARGINS, left: nameRoom + NAME_GAP, outerBounds: MARGINS, outerBoundsContain: 'all' },
      xAxis: lambdaAxis(palette, stops),
      yAxis: { ...axis(palette, name), scale: false, position: 'right' },
      series: [
        { ...LINE, data: others, lineStyle: { color: palette.neutral, width: 1 } },
        ...named.map(({ name, effects }, rank): LineSeriesOption => ({
          ...LINE,
          data: points(effects),
          lineStyle: { color: palette.series[rank], width: 2 },
          endLabel: {
            show: true,
            formatter: () => name,
            color: palette.series[rank],
            align: 'right',
            distance: -NAME_GAP,
            fontSize: 11,
            lineHeight: 13,
          },
          labelLayout: { moveOverlap: 'shiftY' },
        })),
      ],
    }
  }
}
