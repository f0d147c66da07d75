import type { Rates, Shares } from '../correlation'
import { formatNumber, formatPercent } from '../format'
import { levelName } from '../level'
import { t } from '../wording'
import { axis, frame, levelAxis, tooltip, tooltipText, type Chart, type Palette } from './parts'

export interface AxisNames {
  feature: string
  target: string
}

function shareAxis(palette: Palette, name: string): object {
  return { ...axis(palette, name, { formatter: (share: number) => formatPercent(share, 1) }), min: 0 }
}

export function ratesChart({ points }: Rates, names: AxisNames): Chart {
  function formatter({ dataIndex }: { dataIndex: number }): string {
    const { from, to, n, share } = points[dataIndex]
    const title = t('cli.range', { low: formatNumber(from, 4), high: formatNumber(to, 4) })
    return tooltipText(from === to ? formatNumber(from, 4) : title, t('feature.share', { share, rows: n }))
  }
  return (palette) => ({
    ...frame(palette),
    tooltip: { ...tooltip(palette), formatter } as object,
    xAxis: axis(palette, names.feature),
    yAxis: shareAxis(palette, names.target),
    series: {
      type: 'line',
      color: palette.accent,
      symbol: 'circle',
      symbolSize: 8,
      data: points.map(({ x, share }) => [x, share]),
    },
  })
}

export function sharesChart({ levels }: Shares, names: AxisNames): Chart {
  const most = Math.max(...levels.map(({ n }) => n))
  function formatter({ dataIndex }: { dataIndex: number }): string {
    const { level, n, share } = levels[dataIndex]
    return tooltipText(levelName(level), t('feature.share', { share, rows: n }))
  }
  return (palette, size) => ({
    ...frame(palette),
    tooltip: { ...tooltip(palette), formatter } as object,
    xAxis: shareAxis(palette, names.target),
    yAxis: levelAxis(palette, names.feature, levels, size),
    series: {
      type: 'scatter',
      color: palette.accent,
      data: levels.map(({ n, share }, index) => ({ value: [share, index], symbolSize: 5 + 11 * Math.sqrt(n / most) })),
    },
  })
}
