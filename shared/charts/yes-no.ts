import type { Band } from '../comparison'
import { formatPercent, formatThreshold } from '../format'
import { t } from '../wording'
import { calibrationOf, confusionAt, ratesOf, rocOf } from '../yes-no'
import { axis, frame, straightLine, tooltip, tooltipText, type Chart, type Palette } from './parts'

type Figures = (string | number)[][]

export function shareAxis(palette: Palette, name: string, room: number, max = 1): object {
  const interval = max < 1 ? undefined : room < 260 ? 0.5 : 0.25
  return {
    ...axis(palette, name, { formatter: (share: number) => formatPercent(share) }),
    min: 0,
    max,
    interval,
  }
}

export function diagonal(palette: Palette, end = 1): object {
  const ends = [0, end].map((share) => [share, share])
  return { ...straightLine(palette, ends), lineStyle: { color: palette.muted, width: 1.2, type: 'dashed' } }
}

/** The yeses found against the false alarms, with a dot at `threshold`. */
export function rocChart(bands: readonly Band[], threshold: number): Chart {
  const curve = rocOf(bands).map(({ falseAlarms, found }) => [falseAlarms, found])
  const { falseAlarms, found } = ratesOf(confusionAt(bands, threshold))
  return (palette, { width, height }) => ({
    ...frame(palette),
    xAxis: shareAxis(palette, t('roc.falseAlarms'), width),
    yAxis: shareAxis(palette, t('roc.found'), height),
    series: [
      diagonal(palette),
      {
        type: 'line',
        data: curve,
        symbol: 'none',
        silent: true,
        lineStyle: { color: palette.accent, width: 2 },
        areaStyle: { color: palette.accent, opacity: 0.08 },
      },
      {
        type: 'scatter',
        data: [[falseAlarms, found]],
        silent: true,
        z: 4,
        symbolSize: 11,
        itemStyle: { color: palette.negative, opacity: 1, borderColor: palette.surface, borderWidth: 1.5 },
        label: {
          show: true,
          position: falseAlarms > 0.7 ? 'bottom' : [12, found < 0.1 ? -10 : 10],
          color: palette.text,
          formatter: () => formatThreshold(threshold),
        },
      },
    ],
  })
}

export function rocFigures(bands: readonly Band[]): Figures {
  return [
    [t('confusion.threshold'), t('roc.falseAlarms'), t('roc.found')],
    ...rocOf(bands).map(({ threshold, falseAlarms, found }) => [threshold, falseAlarms, found]),
  ]
}

/** How often the answer was yes, against the probability that was given to it. */
export function calibrationChart(bands: readonly Band[]): Chart {
  const groups = calibrationOf(bands)
  // A rare outcome would otherwise huddle in one corner.
  const end = Math.min(1, Math.ceil(10 * Math.max(...groups.flatMap(({ predicted, high }) => [predicted, high]))) / 10)
  const ranges = groups.flatMap(({ predicted, low, high }) => [low, high, NaN].map((share) => [predicted, share]))
  const formatter = ({ dataIndex }: { dataIndex: number }): string => {
    const { rows, predicted, observed } = groups[dataIndex]
    const shares = { predicted: formatPercent(predicted), observed: formatPercent(observed) }
    return tooltipText(t('calibration.group', { rows }), t('calibration.point', shares))
  }
  return (palette, { width, height }) => ({
    ...frame(palette),
    tooltip: { ...tooltip(palette), formatter } as object,
    xAxis: shareAxis(palette, t('calibration.predicted'), width, end),
    yAxis: shareAxis(palette, t('calibration.observed'), height, end),
    series: [
      diagonal(palette, end),
      { ...straightLine(palette, ranges), lineStyle: { color: palette.accent, width: 1.5, opacity: 0.45 } },
      {
        type: 'scatter',
        data: groups.map(({ predicted, observed }) => [predicted, observed]),
        z: 4,
        symbolSize: 7,
        itemStyle: { color: palette.accent, opacity: 1 },
      },
    ],
  })
}

export function calibrationFigures(bands: readonly Band[]): Figures {
  return [
    (['predicted', 'observed', 'low', 'high', 'rows'] as const).map((heading) => t(`calibration.${heading}`)),
    ...calibrationOf(bands).map(({ predicted, observed, low, high, rows }) => [predicted, observed, low, high, rows]),
  ]
}
