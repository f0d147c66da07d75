import type { ColouredGroup } from '../correlation'
import { formatCompact, formatNumber } from '../format'
import { levelName } from '../level'
import { abridged } from '../long-names'
import { t } from '../wording'
import { axis, cloud, frame, LETTER_WIDTH, shortened, tooltip, tooltipText, type Chart } from './parts'

const LONGEST_LABEL = 22
/** What an entry of the legend takes beside its text. */
const KEY = { width: 40, height: 22 }
/** Colour never carries a meaning alone. */
const SYMBOLS = ['circle', 'diamond', 'triangle', 'rect', 'pin']

export function groupName({ label }: ColouredGroup): string {
  if (typeof label === 'string') return levelName(label)
  const [from, to] = label.map((value) =>
    Math.abs(value) < 1e6 ? formatNumber(value, 4) : formatCompact(Number(value.toPrecision(3))),
  )
  return label[0] === label[1] ? from : t('coloured.range', { from, to })
}

/** Each group's rows, and a line through their means. */
export function colouredChart(groups: ColouredGroup[], names: { feature: string; target: string }): Chart {
  const formatter = ({ seriesName, value }: { seriesName: string; value: number[] }): string =>
    tooltipText(
      seriesName,
      t('chart.value', { name: names.target, value: formatNumber(value[1], 4) }),
      t('chart.value', { name: names.feature, value: formatNumber(value[0], 4) }),
    )
  const labels = abridged(groups.map(groupName), LONGEST_LABEL)
  const labelOf = new Map(groups.map((group, at) => [groupName(group), shortened(labels[at], LONGEST_LABEL)]))
  const legendWidth = labels.reduce((sum, { length }) => sum + length * LETTER_WIDTH + KEY.width, 0)
  return (palette, { width }) => ({
    ...frame(palette, { top: 10 + KEY.height * Math.ceil(legendWidth / width) }),
    legend: {
      top: 0,
      selectedMode: false,
      formatter: (name: string) => labelOf.get(name) ?? '',
      itemWidth: 18,
      textStyle: { color: palette.muted },
    },
    tooltip: { ...tooltip(palette), formatter } as object,
    xAxis: axis(palette, names.feature),
    yAxis: axis(palette, names.target),
    series: groups.flatMap((group, index) => [
      {
        ...cloud(palette, group.x, group.y),
        silent: true,
        symbol: SYMBOLS[index],
        symbolSize: 4,
        itemStyle: { color: palette.series[index], opacity: 0.25 },
      },
      {
        type: 'line' as const,
        name: groupName(group),
        data: group.means,
        color: palette.series[index],
        symbol: SYMBOLS[index],
        symbolSize: 8,
        showAllSymbol: true,
        z: 3,
        lineStyle: { width: 2.5 },
      },
    ]),
  })
}
