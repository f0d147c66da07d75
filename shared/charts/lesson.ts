import type { EChartsOption } from 'echarts'
import { formatPercent } from '../format'
import { costOf, lineFor, PENALTIES, type Line, type Penalty, type Points, type Spread } from '../lesson'
import { t } from '../wording'
import { axis, extent, frame, type Chart, type Palette } from './parts'
import { dot, LINE } from './tuning'
import { weightedCloud } from './weighted-cloud'

const LEGEND_ROOM = 30
/** The slopes on show, as shares of the unpenalised one. Zero is among them, for the kink. */
const SHARES = Array.from({ length: 85 }, (_, step) => (step - 24) / 40)
const DASHES = { ridge: [8, 4], lasso: 'solid', 'elastic-net': [2, 3] }

/** What the axes are called. */
export interface Names {
  x: string
  y: string
}

interface Contender {
  name: string
  penalty: Penalty
  lambda: number
  style: (palette: Palette) => { color: string; width: number; type: unknown }
}

/** No penalty, and then each of the three. */
export function contendersAt(lambda: number): Contender[] {
  return [
    {
      name: t('lesson.none'),
      penalty: 'ridge',
      lambda: 0,
      style: ({ muted }) => ({ color: muted, width: 1.5, type: 'solid' }),
    },
    ...PENALTIES.map((penalty) => ({
      name: t(`model.${penalty}`),
      penalty,
      lambda,
      style: (palette: Palette) => ({ color: colourOf(palette, penalty), width: 2.5, type: DASHES[penalty] }),
    })),
  ]
}

function colourOf({ series, negative }: Palette, penalty: Penalty): string {
  return { ridge: series[0], lasso: negative, 'elastic-net': series[1] }[penalty]
}

function withLegend(palette: Palette): EChartsOption {
  const style = { itemStyle: { opacity: 0 }, textStyle: { color: palette.text } }
  return { ...frame(palette, { top: LEGEND_ROOM }), legend: { ...style, top: 0, selectedMode: false } }
}

export function slopesOnShow(spread: Spread): number[] {
  const { slope } = lineFor(spread, 'ridge', 0)
  return SHARES.map((share) => share * slope)
}

/** Error plus penalty against the slope. The axes do not depend on λ, so that only the curves move. */
export function costChart(spread: Spread, lambda: number): Chart {
  const slopes = slopesOnShow(spread)
  const [min, max] = extent(slopes)
  const gain = spread.r ** 2
  const edges = { showMinLabel: false, showMaxLabel: false }
  return (palette) => ({
    ...withLegend(palette),
    xAxis: { ...axis(palette, t('lesson.cost.slope'), edges), min, max },
    yAxis: {
      ...axis(palette, t('lesson.cost.axis'), { ...edges, formatter: (share: number) => formatPercent(share, 4) }),
      min: Math.max(0, 1 - 1.15 * gain),
      max: 1 + 1.2 * gain,
      axisLine: { show: true, onZero: true, lineStyle: { color: palette.neutral } },
    },
    series: contendersAt(lambda).flatMap(({ name, penalty, lambda, style }) => {
      const at = (slope: number): number[] => [slope, costOf(spread, penalty, lambda, slope)]
      const lineStyle = style(palette)
      return [
        { ...LINE, name, data: slopes.map(at), lineStyle },
        {
          ...dot(palette, at(lineFor(spread, penalty, lambda).slope), lineStyle.color),
          symbolSize: 13,
          z: penalty === 'lasso' ? 5 : 4,
        },
      ]
    }) as object[],
  })
}

/** The rows, on axes that lines cannot move, and a way to draw a line across them. */
function scatter(
  palette: Palette,
  points: Points,
  names: Names,
): { axes: object; rows: object; across: (line: Line) => number[][] } {
  const [xs, ys] = [points.x, points.y].map(extent)
  const [xAxis, yAxis] = [xs, ys].map(([low, high], at) => ({
    ...axis(palette, at ? names.y : names.x, { showMinLabel: false, showMaxLabel: false }),
    min: low - (high - low) / 30,
    max: high + (high - low) / 30,
  }))
  return {
    axes: { xAxis, yAxis },
    rows: {
      ...weightedCloud({ ...palette, accent: palette.muted }, points),
      large: true,
      symbolSize: points.x.length > 100 ? 3.5 : 6,
      silent: true,
    },
    across: ({ slope, intercept }) => xs.map((x) => [x, intercept + slope * x]),
  }
}

export function linesChart(points: Points, spread: Spread, lambda: number, names: Names): Chart {
  return (palette) => {
    const { axes, rows, across } = scatter(palette, points, names)
    const lines = contendersAt(lambda).map(({ name, penalty, lambda, style }) => ({
      ...LINE,
      name,
      data: across(lineFor(spread, penalty, lambda)),
      lineStyle: style(palette),
    }))
    return { ...withLegend(palette), ...axes, series: [rows, ...lines] as object[] }
  }
}

/** One line for each small sample. */
export function swingChart(points: Points, lines: readonly Line[], penalty: Penalty | null, names: Names): Chart {
  return (palette) => {
    const { axes, rows, across } = scatter(palette, points, names)
    const data = lines.flatMap((line) => [...across(line), [NaN, NaN]])
    const color = penalty ? colourOf(palette, penalty) : palette.text
    return {
      ...frame(palette),
      ...axes,
      series: [rows, { ...LINE, data, lineStyle: { color, width: 1.2, opacity: 0.6 } }],
    }
  }
}
