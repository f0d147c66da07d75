import type { FlexibleResult } from '../comparison'
import { formatPercent } from '../format'
import { t } from '../wording'
import { axis, frame, shortened, straightLine, tooltip, tooltipText, type Chart } from './parts'

const MOST_BARS = 10
const LONGEST_NAME = 26

type Importance = FlexibleResult['importance']

/** The columns that a model leans on most, each with one standard error either side. */
export function importanceChart(importance: Importance): Chart {
  const shown = importance.slice(0, MOST_BARS)
  const spreads = shown.flatMap(({ rise, se }, place) => [rise - se, rise + se, NaN].map((end) => [end, place]))
  const lowest = Math.min(0, ...shown.map(({ rise, se }) => rise - se))
  const formatter = ({ dataIndex }: { dataIndex: number }): string => {
    const { column, rise, se } = shown[dataIndex]
    return tooltipText(column, t('importance.point', { rise: formatPercent(rise), se: formatPercent(se) }))
  }
  return (palette) => ({
    ...frame(palette, { top: 2 }),
    tooltip: { ...tooltip(palette), formatter } as object,
    xAxis: {
      ...axis(palette, t('importance.axis'), {
        showMinLabel: !lowest,
        formatter: (share: number) => formatPercent(share, 1),
      }),
      scale: false,
      min: lowest,
    },
    yAxis: {
      type: 'category',
      inverse: true,
      data: shown.map((_, place) => `#${place}`),
      axisLine: { onZero: true, lineStyle: { color: palette.neutral } },
      axisTick: { show: false },
      axisLabel: {
        interval: 0,
        color: palette.text,
        formatter: (_: string, place: number) => shortened(shown[place].column, LONGEST_NAME),
      },
    },
    series: [
      {
        type: 'bar',
        barMaxWidth: 12,
        data: shown.map(({ rise, se }) => ({
          value: rise,
          itemStyle: { color: rise > 2 * se ? palette.accent : palette.neutral, borderRadius: 3 },
        })),
      },
      straightLine(palette, spreads),
    ],
  })
}

export function importanceFigures(importance: Importance): (string | number)[][] {
  return [
    [t('ranking.column'), t('importance.axis'), t('score.se')],
    ...importance.map(({ column, rise, se }) => [column, rise, se]),
  ]
}
