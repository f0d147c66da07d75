import type { EChartsOption } from 'echarts'
import type { Comparison, ScoredModel } from '../comparison'
import { nameOf } from '../effects'
import { formatNumber } from '../format'
import type { Stop } from '../penalty'
import { t } from '../wording'
import { axis, frame, withUnit, type Chart, type Palette } from './parts'

/** Room for the label of the λ line. */
export const LAMBDA_LABEL_ROOM = 28

const NAME_ROOM = 104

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
  const line = { type: 'line', symbol: 'none', silent: true } as const
  return (palette) => {
    const edge = { ...line, lineStyle: { opacity: 0 } }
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
        { ...line, data: along(({ rmse }) => rmse), lineStyle: { color: palette.accent, width: 2 } },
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
  { path }: ScoredModel,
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
  return (palette): EChartsOption => ({
    ...frame(palette, { top: LAMBDA_LABEL_ROOM, left: NAME_ROOM, right: 2 }),
    xAxis: lambdaAxis(palette, stops),
    yAxis: { ...axis(palette, withUnit(t('path.axis'), unit)), scale: false, position: 'right' },
    series: lines.map(({ name, effects }, rank) => {
      const colour = palette.series.at(rank)
      return {
        type: 'line',
        symbol: 'none',
        silent: true,
        z: colour ? 3 : 2,
        // Drawn from the right, so that the label at the line's end lies where the lines are furthest apart.
        data: stops.map(({ lambda }, index) => [Math.log10(lambda), effects[index]]).reverse(),
        lineStyle: { color: colour ?? palette.neutral, width: colour ? 2 : 1 },
        endLabel: {
          show: !!colour,
          formatter: () => name,
          color: colour,
          align: 'right',
          distance: -5,
          width: NAME_ROOM - 6,
          overflow: 'truncate',
          ellipsis: '…',
          fontSize: 11,
          lineHeight: 13,
        },
        labelLayout: { moveOverlap: 'shiftY' },
      }
    }),
  })
}
