import type { Scale } from '../../drivers'
import type { CurvePicture, Driver } from '../../drivers/driver'
import { ticksBetween } from '../../drivers/rulers'
import { t } from '../../wording'
import { frame, shortened, tooltip, tooltipText, withUnit, type Chart, type Palette } from '../parts'
import { bare, coloursOf, describe, filled, FONT_SIZE, legendOf, stroke } from './marks'

/** As shares of the scale: the room above and below the effects, and the height of the rows' spread beneath them. */
const MARGIN = 0.08
const SPREAD = 0.14
/** As a share of the width: how far to the right a blank stands. */
const BLANK_GAP = 0.13
/** The heights from which axes are named. A lower chart stands under a title and a caption that name them. */
const NAMED_FROM = { x: 200, y: 300 }

/** The outline of the bars that show where the rows lie. */
function spreadOutline({ spread, ruler: { low, high } }: CurvePicture, floor: number, height: number): number[][] {
  if (!spread) return []
  const { shares, values } = spread
  const gaps = values?.slice(1).map((value, at) => value - values[at]) ?? []
  const width = Math.max((high - low) / 90, Math.min((high - low) / (values ? 24 : shares.length), ...gaps))
  const tallest = Math.max(...shares)
  return shares.flatMap((share, at) => {
    const middle = values?.[at] ?? low + (at + 0.5) * width
    const [left, right] = [middle - 0.45 * width, middle + 0.45 * width]
    const top = floor + (share && height * Math.max(0.06, share / tallest))
    return [
      [left, floor],
      [left, top],
      [right, top],
      [right, floor],
    ]
  })
}

function framed(driver: Driver, palette: Palette, width: number): object {
  const { legend, height } = legendOf(driver, palette, width)
  return { ...frame(palette, { top: 8 + height, right: 8 }), legend: { ...legend, itemStyle: { opacity: 0 } } }
}

export function curveChart(driver: Driver & CurvePicture, scale: Scale): Chart {
  const { ruler, places, lines, blank, columns } = driver
  const [height, width] = [scale.high - scale.low, ruler.high - ruler.low || 1]
  const [bottom, top] = [scale.low - MARGIN * height, scale.high + MARGIN * height]
  const floor = bottom - SPREAD * height
  const within = (value: number): number => Math.max(bottom, Math.min(top, value))
  const blankAt = ruler.high + BLANK_GAP * width
  const [left, right] = [ruler.low - width / 40, (blank ? blankAt : ruler.high) + width / 40]
  const levels = ticksBetween(bottom, top, 6)
  const formatter = ([{ axisValue }]: { axisValue: number }[]): string => {
    if (blank && axisValue > ruler.high + (BLANK_GAP * width) / 2)
      return tooltipText(t('errors.blank'), describe(scale, blank, null))
    const at = places.reduce(
      (best, x, place) => (Math.abs(x - axisValue) < Math.abs(places[best] - axisValue) ? place : best),
      0,
    )
    return tooltipText(
      ruler.write(ruler.round(places[at])),
      ...lines.map(({ label, readings }) => describe(scale, readings[at], label)),
    )
  }
  return (palette, size) => ({
    ...framed(driver, palette, size.width),
    tooltip: { ...tooltip(palette), trigger: 'axis', formatter } as object,
    xAxis: {
      ...bare,
      type: 'value',
      min: left,
      max: right,
      name: size.height < NAMED_FROM.x ? '' : shortened(withUnit(columns[0], ruler.unit), 120),
      nameLocation: 'middle',
      nameGap: 21,
      nameTextStyle: { color: palette.muted, fontSize: FONT_SIZE },
      axisLabel: {
        color: palette.muted,
        fontSize: FONT_SIZE,
        margin: 5,
        hideOverlap: true,
        customValues: blank ? [...ruler.ticks.filter((tick) => tick < ruler.high - width / 12), blankAt] : ruler.ticks,
        formatter: (value: number) => (blank && value > ruler.high ? t('errors.blank') : ruler.mark(value)),
      },
    },
    yAxis: {
      ...bare,
      type: 'value',
      name: size.height < NAMED_FROM.y ? '' : scale.gauge.axis,
      nameLocation: 'middle',
      nameGap: 44,
      min: floor,
      max: top,
      axisLabel: {
        color: palette.muted,
        fontSize: FONT_SIZE,
        customValues: levels,
        formatter: (value: number) => scale.gauge.mark(value),
      },
    },
    series: [
      ...levels.map((level) => ({
        ...stroke(
          [
            [left, level],
            [right, level],
          ],
          level ? palette.line : palette.neutral,
          1,
        ),
        z: 0,
      })),
      filled(spreadOutline(driver, floor, SPREAD * height), palette.neutral, 0.8),
      ...lines.flatMap(({ readings }, line) => {
        const colour = coloursOf(palette)[line]
        const edge = (side: number): number[][] =>
          readings.flatMap(({ band }, at) => (band ? [[places[at], within(band[side])]] : []))
        return [
          filled([...edge(1), ...edge(0).reverse()], colour, 0.14),
          {
            type: 'line' as const,
            data: readings.map(({ value }, at) => [places[at], value]),
            silent: true,
            name: String(line),
            lineStyle: { color: colour, width: 2, type: line ? [5, 2] : 'solid' },
            z: 3,
            symbol: driver.spread?.values && places.length <= 12 ? 'circle' : 'none',
            symbolSize: 5,
            itemStyle: { color: colour },
          },
        ]
      }),
      ...(blank?.band
        ? [
            stroke(
              blank.band.map((end) => [blankAt, within(end)]),
              palette.neutral,
              2,
            ),
          ]
        : []),
      ...(blank
        ? [
            {
              type: 'scatter',
              data: [[blankAt, blank.value]],
              symbolSize: 7,
              z: 3,
              itemStyle: { color: palette.accent, opacity: 1 },
            },
          ]
        : []),
    ],
  })
}
