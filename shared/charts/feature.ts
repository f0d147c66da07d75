import type { BoxPlots, Correlation, FeatureView, Scatter } from '../correlation'
import { formatNumber } from '../format'
import { t } from '../wording'
import { axis, cloud, extent, frame, shortened, straightLine, tooltip, tooltipText, type Chart } from './parts'

interface AxisNames {
  feature: string
  target: string
}

/** The ends of a line, kept among the points so that it does not stretch the axes. */
function lineWithin(xEnds: number[], [low, high]: number[], slope: number, intercept: number): number[][] {
  return xEnds.map((x) => {
    const y = Math.max(low, Math.min(high, intercept + slope * x))
    return [slope ? (y - intercept) / slope : x, y]
  })
}

function scatterChart({ x, y }: Scatter, { slope, intercept }: Correlation, names: AxisNames): Chart {
  const line = slope === null || intercept === null ? [] : lineWithin(extent(x), extent(y), slope, intercept)
  const formatter = ({ dataIndex }: { dataIndex: number }): string =>
    tooltipText(
      t('chart.value', { name: names.target, value: formatNumber(y[dataIndex], 7) }),
      t('chart.value', { name: names.feature, value: formatNumber(x[dataIndex], 7) }),
    )
  return (palette) => ({
    ...frame(palette),
    tooltip: { ...tooltip(palette), formatter } as object,
    xAxis: axis(palette, names.feature),
    yAxis: axis(palette, names.target),
    series: [cloud(palette, x, y), straightLine(palette, line)],
  })
}

function boxChart({ boxes }: BoxPlots, names: AxisNames): Chart {
  function formatter({ dataIndex }: { dataIndex: number }): string {
    const { level, n, median, q1, q3 } = boxes[dataIndex]
    const figures = { rows: n, median: formatNumber(median, 4), q1: formatNumber(q1, 4), q3: formatNumber(q3, 4) }
    return tooltipText(level, t('feature.box', figures))
  }
  return (palette) => ({
    ...frame(palette),
    tooltip: { ...tooltip(palette), formatter } as object,
    xAxis: axis(palette, names.target),
    yAxis: {
      ...axis(palette, names.feature, {
        formatter: (level: string) => shortened(level, 18),
        fontSize: 11,
        interval: 0,
        hideOverlap: false,
      }),
      type: 'category',
      data: boxes.map(({ level }) => level),
    },
    series: {
      type: 'boxplot',
      data: boxes.map(({ low, q1, median, q3, high }) => [low, q1, median, q3, high]),
      boxWidth: [3, 26],
      itemStyle: { color: `${palette.accent}30`, borderColor: palette.accent, borderWidth: 1.4 },
    },
  })
}

export function featureChart({ picture, correlation }: FeatureView, names: AxisNames): Chart {
  return picture.kind === 'scatter' ? scatterChart(picture, correlation, names) : boxChart(picture, names)
}
