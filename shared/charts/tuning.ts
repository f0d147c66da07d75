import type { Response } from '../comparison'
import { formatNumber } from '../format'
import { factsOf } from '../responses'
import { parameterName, parameterValue, type CurvePoint, type Errors } from '../tuning'
import { t } from '../wording'
import { axis, frame, withUnit, type Chart, type Palette } from './parts'

export const LINE = { type: 'line', symbol: 'none', silent: true } as const

/** Values that span this many times their smallest, in few steps, are spread on a log scale. */
const WIDE_SPAN = 16
const MOST_TICKS = 12

/** What a tuning curve's heights measure. */
export function errorName(response: Response, unit: string | null): string {
  const { tunedOn } = factsOf(response)
  if (tunedOn === 'squares') return withUnit(t('score.rmse'), unit)
  return t(tunedOn === 'logSquares' ? 'tuning.axis.log' : `score.${tunedOn}`)
}

export function dot(palette: Palette, at: number[], color = palette.accent): object {
  return {
    type: 'scatter',
    silent: true,
    z: 4,
    symbolSize: 10,
    data: [at],
    itemStyle: { color, opacity: 1, borderColor: palette.surface, borderWidth: 1.5 },
  }
}

type Placed = Errors & { x: number }

/** A curve in its band of one standard error, with a dot on the chosen point. */
export function errorCurve(palette: Palette, points: readonly Placed[], chosen?: Placed): object[] {
  const along = (height: keyof Errors): number[][] => points.map((point) => [point.x, point[height]])
  const edge = { ...LINE, lineStyle: { opacity: 0 } }
  return [
    // The band is the area under its upper edge, less that under its lower one.
    { ...edge, z: -2, data: along('high'), areaStyle: { color: palette.accent, opacity: 0.16, origin: 'start' } },
    { ...edge, z: -1, data: along('low'), areaStyle: { color: palette.surface, opacity: 1, origin: 'start' } },
    { ...LINE, data: along('error'), lineStyle: { color: palette.accent, width: 2 } },
    ...(chosen ? [dot(palette, [chosen.x, chosen.error])] : []),
  ]
}

/** Choices that have no order, so no line between them: each is a dot, on a bar of one standard error. */
function choicesChart(parameter: string, points: readonly CurvePoint[], name: string): Chart {
  return (palette) => ({
    ...frame(palette),
    xAxis: {
      ...axis(palette, parameterName(parameter), { formatter: String }),
      type: 'category',
      min: undefined,
      max: undefined,
      data: points.map(({ value }) => parameterValue(value)),
      splitLine: { show: false },
    },
    yAxis: axis(palette, name),
    series: points.flatMap(({ error, low, high, chosen }, place) => {
      const color = chosen ? palette.accent : palette.neutral
      const bar = { ...LINE, data: [low, high].map((end) => [place, end]), lineStyle: { color, width: 2 } }
      return [bar, dot(palette, [place, error], color)]
    }),
  })
}

/** The tuning curve along any parameter. `name` comes from `errorName`. */
export function parameterChart(parameter: string, points: readonly CurvePoint[], name: string): Chart {
  const numbers = points.map(({ value }) => Number(value))
  if (numbers.some(Number.isNaN)) return choicesChart(parameter, points, name)
  const span = numbers[numbers.length - 1] / numbers[0]
  const isLog = numbers[0] > 0 && span >= WIDE_SPAN && span > 2 * numbers.length
  const places = isLog ? numbers.map(Math.log10) : numbers
  const placed = points.map((point, index) => ({ ...point, x: places[index] }))
  const customValues = places.filter((_, index) => index % Math.ceil(places.length / MOST_TICKS) === 0)
  const formatter = (place: number): string => {
    const point = placed.find(({ x }) => x === place)
    return point ? parameterValue(point.value) : formatNumber(place)
  }
  return (palette) => ({
    ...frame(palette),
    xAxis: {
      ...axis(palette, parameterName(parameter), { customValues, formatter }),
      min: places[0],
      max: places[places.length - 1],
      splitLine: { show: false },
    },
    yAxis: axis(palette, name),
    series: errorCurve(
      palette,
      placed,
      placed.find(({ chosen }) => chosen),
    ),
  })
}
