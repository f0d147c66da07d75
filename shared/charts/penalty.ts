import type { EChartsOption, LineSeriesOption } from 'echarts'
import type { Comparison, LinearResult } from '../comparison'
import { nameOf } from '../effects'
import { formatNumber } from '../format'
import type { Stop } from '../penalty'
import { t } from '../wording'
import { axis, frame, shortened, withUnit, type Chart, type Palette } from './parts'

/** Room for the label of the λ line. */
export const LAMBDA_LABEL_ROOM = 28

const LONGEST_NAME = 20
const LETTER_WIDTH = 6.2
const NAME_GAP = 5
const LINE = { type: 'line', symbol: 'none', silent: true } as const

/** The position on this axis is log₁₀ λ. */
function lambdaAxis(palette: Palette, stops: readonly Stop[]): object {
  const [min, max] = [stops[0].lambda, stops[stops.length - 1].lambda].map(Math.log10)
  const every = Math.ceil((max - min) / 5)
  const decades = Array.from({ length: Math.floor(max) - Math.ceil(min) + 1 }, (_, index) => Math.ceil(min) + index)
  const customValues = decades.length > 1 ? decades.filter((decade) => decade % every === 0) : [min, max]
  const formatter = (position: number): string => formatNumber(10 ** position, 2)
  return {
    ...axis(palette, t('penalty.axis'), { customValues, formatter }),
    min,
    max,
    axisTick: { show: false, customValues },
  }
}

export function tuningChart(stops: readonly Stop[], chosen: Stop, unit: string | null): Chart {
  const along = (value: (stop: Stop) => number): number[][] =>
    stops.map((stop) => [Math.log10(stop.lambda), value(stop)])
  return (palette) => {
    const edge = { ...LINE, lineStyle: { opacity: 0 } }
    return {
      ...frame(palette, { top: LAMBDA_LABEL_ROOM }),
      xAxis: lambdaAxis(palette, stops),
      yAxis: axis(palette, withUnit(t('score.rmse'), unit)),
      series: [
        // The band is the area under its upper edge, less that under its lower one.
        {
          ...edge,
          z: -2,
          data: along(({ high }) => high),
          areaStyle: { color: palette.accent, opacity: 0.16, origin: 'start' },
        },
        {
          ...edge,
          z: -1,
          data: along(({ low }) => low),
          areaStyle: { color: palette.surface, opacity: 1, origin: 'start' },
        },
        { ...LINE, data: along(({ rmse }) => rmse), lineStyle: { color: palette.accent, width: 2 } },
        {
          type: 'scatter',
          silent: true,
          z: 4,
          symbolSize: 9,
          data: [[Math.log10(chosen.lambda), chosen.rmse]],
          itemStyle: { color: palette.accent, opacity: 1, borderColor: palette.surface, borderWidth: 1.5 },
        },
      ],
    }
  }
}

/** Each term's effect per standard deviation along the stops, strongest at the chosen λ first. */
export function pathLines(
  { terms }: Comparison,
  { path }: LinearResult,
  stops: readonly Stop[],
  chosen: Stop,
): { name: string; effects: number[] }[] {
  const at = stops.indexOf(chosen)
  return (path?.lines ?? [])
    .map(({ term, estimates }) => ({
      name: nameOf(terms[term]),
      effects: stops.map(({ position }) => estimates[position] * terms[term].sd),
    }))
    .sort(
      (a, b) => Math.abs(b.effects[at]) - Math.abs(a.effects[at]) || Math.abs(b.effects[0]) - Math.abs(a.effects[0]),
    )
}

export function pathChart(lines: ReturnType<typeof pathLines>, stops: readonly Stop[], unit: string | null): Chart {
  // Drawn from the right, so that the name at a line's end lies where the lines are furthest apart.
  const points = (effects: number[]): number[][] =>
    stops.map(({ lambda }, index) => [Math.log10(lambda), effects[index]]).reverse()
  return (palette): EChartsOption => {
    const named = lines
      .slice(0, palette.series.length)
      .map(({ name, effects }) => ({ name: shortened(name, LONGEST_NAME), effects }))
    const nameRoom = LETTER_WIDTH * (1 + Math.max(0, ...named.map(({ name }) => name.length)))
    // One series with gaps draws much faster than many.
    const others = lines.slice(named.length).flatMap(({ effects }) => [...points(effects), [NaN, NaN]])
    return {
      ...frame(palette, { top: LAMBDA_LABEL_ROOM, left: nameRoom + NAME_GAP, right: 2 }),
      xAxis: lambdaAxis(palette, stops),
      yAxis: { ...axis(palette, withUnit(t('path.axis'), unit)), scale: false, position: 'right' },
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
