import { formatNumber } from '../format'
import { ordersOf, type HowFew } from '../screening'
import { t } from '../wording'
import { axis, frame, tooltip, tooltipText, type Chart } from './parts'

/** From this many columns on, the first few would be squeezed together. */
const LONG_AXIS = 24

export function howFewChart({ curves, all, baseline, enough }: HowFew, errorName: string): Chart {
  const orders = ordersOf(curves)
  const most = orders[0][1].at(-1)?.columns ?? 1
  const formatter = ({ seriesName, value }: { seriesName: string; value: number[] }): string =>
    tooltipText(
      seriesName,
      t('chart.value', { name: t('few.axis'), value: formatNumber(value[0]) }),
      t('chart.value', { name: errorName, value: formatNumber(value[1], 4) }),
    )
  return (palette) => ({
    ...frame(palette, { top: 32 }),
    legend: { top: 0, selectedMode: false, textStyle: { color: palette.muted } },
    tooltip: { ...tooltip(palette), formatter } as object,
    xAxis: {
      ...axis(palette, t('few.axis')),
      min: 1,
      max: most,
      ...(most > LONG_AXIS ? { type: 'log', logBase: 2 } : { minInterval: 1 }),
    },
    yAxis: axis(palette, errorName),
    series: [
      ...orders.map(([by, points], index) => ({
        type: 'line' as const,
        name: t(`few.${by}`),
        color: palette.series[index],
        symbol: index ? 'diamond' : 'circle',
        symbolSize: 6,
        showAllSymbol: true,
        // An error far above that of guessing would flatten the rest.
        data: points.filter(({ rmse }) => rmse < 2 * baseline).map(({ columns, rmse }) => [columns, rmse]),
      })),
      {
        type: 'line',
        name: t('few.all'),
        color: palette.muted,
        symbol: 'none',
        lineStyle: { type: 'dashed', width: 1.4 },
        data: [1, most].map((columns) => [columns, all]),
      },
      {
        type: 'scatter',
        silent: true,
        symbolSize: 18,
        itemStyle: { color: 'transparent', borderColor: palette.text, borderWidth: 2, opacity: 1 },
        data: enough ? [[enough.columns, enough.rmse]] : [],
      },
    ],
  })
}
