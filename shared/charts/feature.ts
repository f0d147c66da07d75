import type { BoxPlots, FeatureView, RankedFeature, Scatter } from '../correlation'
import { formatNumber } from '../format'
import { levelName } from '../level'
import { t } from '../wording'
import { axis, extent, frame, levelAxis, straightLine, tooltip, tooltipText, type Chart } from './parts'
import { ratesChart, sharesChart, type AxisNames } from './shares'
import { weightedCloud } from './weighted-cloud'

/** What is drawn over a scatter: its line, its bend, and rings round its odd rows. */
type Marks = Pick<RankedFeature, 'slope' | 'intercept' | 'curve' | 'odd'>

/** The ends of a line, kept among the points so that it does not stretch the axes. */
function lineWithin(xEnds: number[], [low, high]: number[], slope: number, intercept: number): number[][] {
  return xEnds.map((x) => {
    const y = Math.max(low, Math.min(high, intercept + slope * x))
    return [slope ? (y - intercept) / slope : x, y]
  })
}

function scatterChart({ x, y, weights }: Scatter, { slope, intercept, curve, odd }: Marks, names: AxisNames): Chart {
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
    series: [
      weightedCloud(palette, { x, y, weights }),
      straightLine(palette, line, curve ? 'dashed' : 'solid'),
      { ...straightLine(palette, curve?.points ?? []), smooth: 0.3, lineStyle: { color: palette.negative, width: 3 } },
      {
        type: 'scatter',
        silent: true,
        symbolSize: 16,
        itemStyle: { color: 'transparent', borderColor: palette.negative, borderWidth: 2, opacity: 1 },
        label: { show: true, position: 'left', color: palette.text, formatter: '{b}' },
        data: odd?.rows.map((row) => ({ name: t('errors.row', { row: row.row + 1 }), value: [row.x, row.y] })) ?? [],
      },
    ],
  })
}

function boxChart({ boxes }: BoxPlots, names: AxisNames): Chart {
  function formatter({ dataIndex }: { dataIndex: number }): string {
    const { level, n, median, q1, q3 } = boxes[dataIndex]
    const figures = { rows: n, median: formatNumber(median, 4), q1: formatNumber(q1, 4), q3: formatNumber(q3, 4) }
    return tooltipText(levelName(level), t('feature.box', figures))
  }
  return (palette, size) => ({
    ...frame(palette),
    tooltip: { ...tooltip(palette), formatter } as object,
    xAxis: axis(palette, names.target),
    yAxis: levelAxis(palette, names.feature, boxes, size),
    series: {
      type: 'boxplot',
      data: boxes.map(({ low, q1, median, q3, high }) => [low, q1, median, q3, high]),
      boxWidth: [3, 26],
      itemStyle: { color: `${palette.accent}30`, borderColor: palette.accent, borderWidth: 1.4 },
    },
  })
}

export function featureChart(view: Pick<FeatureView, 'picture'> & Marks, names: AxisNames): Chart {
  const { picture } = view
  if (picture.kind === 'scatter') return scatterChart(picture, view, names)
  if (picture.kind === 'boxes') return boxChart(picture, names)
  return picture.kind === 'rates' ? ratesChart(picture, names) : sharesChart(picture, names)
}

/** What is left of two columns. Both average 0, so their line passes through the origin. */
export function heldChart(picture: Scatter, names: AxisNames): Chart {
  const withX = (values: number[]): number => values.reduce((total, value, i) => total + value * picture.x[i], 0)
  const slope = picture.x.length ? withX(picture.y) / withX(picture.x) : null
  return scatterChart(picture, { slope, intercept: 0, curve: null, odd: null }, names)
}
