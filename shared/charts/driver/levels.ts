import type { Scale } from '../../drivers'
import type { Driver, LevelsPicture } from '../../drivers/driver'
import { formatRate } from '../../format'
import { abridged } from '../../long-names'
import { t } from '../../wording'
import { frame, LETTER_WIDTH, shortened, tooltip, tooltipText, type Chart } from '../parts'
import { bare, coloursOf, describe, FONT_SIZE, legendOf, stroke } from './marks'

/** The letters by which a second line may be too long, sooner than break a word. */
const OVERRUN = 8
const ROW_HEIGHT = 30
const BAR_WIDTH = 13
/** A chart across a page has bars twice as thick. */
const WIDE_FROM = 560
/** The letters that breaking a label between words may cost. */
const WRAP_LOSS = 3

/** On two lines if it is long, broken after a word if one ends near enough. */
function wrapped(text: string, letters: number): string {
  const whole = [...text]
  if (whole.length <= letters) return shortened(text, Infinity)
  const end = whole.slice(0, letters).findLastIndex((letter) => ' _-/'.includes(letter)) + 1
  const cut = whole.length - end <= letters + OVERRUN ? end : letters
  return [whole.slice(0, cut), whole.slice(cut)].map((line) => shortened(line.join('').trim(), Infinity)).join('\n')
}

export function levelsChart(driver: Driver & LevelsPicture, scale: Scale): Chart {
  const { levels, lines, all } = driver
  const isPair = lines.length > 1
  const span = scale.high - scale.low
  const formatter = ({ dataIndex }: { dataIndex: number }): string =>
    tooltipText(
      levels[dataIndex].label,
      ...lines.map(({ label, readings }) => describe(scale, readings[dataIndex], label)),
      t('driver.rows', { share: formatRate(levels[dataIndex].share) }),
    )
  // Room for the figure at the end of the longest bars.
  const margin = (end: number): number => span * (0.12 + 0.06 * scale.gauge.mark(end).length)
  const [min, max] = [scale.low - margin(scale.low), scale.high + margin(scale.high)]
  const within = (value: number): number => Math.max(scale.low, Math.min(scale.high, value))
  return (palette, { width, height }) => {
    const zoom = width < WIDE_FROM ? 1 : 2
    // A few bars stay together, in the middle.
    const spare = Math.max(0, height - zoom * ROW_HEIGHT * lines.length * (levels.length + 1)) / 2
    const side = (position: string, color: string, text: (at: number) => string): object => ({
      ...bare,
      type: 'category',
      position,
      inverse: true,
      data: levels.map((_, place) => `#${place}`),
      axisLabel: {
        interval: 0,
        color,
        fontSize: FONT_SIZE,
        lineHeight: FONT_SIZE,
        formatter: (_: string, at: number) => text(at),
      },
    })
    const letters = Math.floor((0.42 * width) / LETTER_WIDTH)
    const labels = abridged(
      levels.map(({ label }) => label),
      2 * letters - WRAP_LOSS,
    )
    const { legend, height: legendHeight } = legendOf(driver, palette, width)
    const whiskers = isPair ? [] : lines[0].readings.map(({ band, value }) => (band ?? [value, value]).map(within))
    return {
      ...frame(palette),
      grid: {
        ...frame(palette).grid,
        left: 12,
        right: 2,
        top: Math.max(spare, legendHeight + 6),
        bottom: Math.max(spare, 2),
      },
      tooltip: { ...tooltip(palette), formatter } as object,
      legend,
      xAxis: {
        ...bare,
        type: 'value',
        min,
        max,
        axisLabel: { show: false },
        name: all ? t('driver.levels.some', { shown: levels.length, count: all.length }) : '',
        nameLocation: 'middle',
        nameGap: 4,
        nameTextStyle: { color: palette.muted, fontSize: FONT_SIZE },
      },
      yAxis: [
        {
          ...side('left', palette.text, (at) => wrapped(labels[at], letters)),
          axisLine: { onZero: true, lineStyle: { color: palette.neutral } },
        },
        side('right', palette.muted, (at) => formatRate(levels[at].share)),
      ].map((axis, at) =>
        at
          ? {
              ...axis,
              name: t('driver.rows.heading'),
              nameLocation: 'start',
              nameGap: 0,
              nameTextStyle: { color: palette.muted, fontSize: 10, align: 'left', padding: [0, 0, 0, 8] },
            }
          : axis,
      ),
      series: [
        ...lines.map(({ readings }, line) => ({
          type: 'bar' as const,
          name: String(line),
          barMaxWidth: zoom * BAR_WIDTH,
          color: coloursOf(palette)[line],
          data: readings.map(({ value }) => ({
            value,
            itemStyle: { color: coloursOf(palette)[isPair ? line : Number(value < 0)], borderRadius: 3 },
            label: { show: isPair, position: value < 0 ? ('left' as const) : ('right' as const) },
          })),
          label: {
            color: palette.muted,
            fontSize: 10,
            formatter: ({ dataIndex }: { dataIndex: number }) => scale.gauge.mark(readings[dataIndex].value),
          },
        })),
        {
          ...stroke(
            whiskers.flatMap((ends, at) => [...ends, NaN].map((end) => [end, at])),
            palette.text,
            1,
          ),
          z: 3,
        },
        {
          type: 'scatter',
          silent: true,
          symbolSize: 0.01,
          itemStyle: { opacity: 1 },
          data: whiskers.map((ends, at) => {
            const { value } = lines[0].readings[at]
            return {
              value: [ends[Number(value >= 0)], at],
              label: { position: value < 0 ? 'left' : 'right', formatter: () => scale.gauge.mark(value) },
            }
          }),
          label: { show: true, color: palette.muted, fontSize: FONT_SIZE },
        },
      ],
    }
  }
}
