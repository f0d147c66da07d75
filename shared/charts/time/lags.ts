import { formatFixed } from '../../format'
import { lagName, type ColumnLags } from '../../time-views/over-time'
import type { Step } from '../../time-views/periods'
import { t } from '../../wording'
import { axis, frame, tooltip, tooltipText, type Chart } from '../parts'

export function lagChart({ correlations, luck }: ColumnLags, step: Step): Chart {
  // Bars within luck must look small.
  const [down, up] = [-1, 1].map((side) => Math.min(1, Math.max(1.5 * luck, ...correlations.map((r) => side * r))))
  const interval = down + up > 0.8 ? 0.5 : down + up > 0.3 ? 0.2 : 0.1
  const [min, max] = [-down, up].map((end) => Math.sign(end) * interval * Math.ceil(Math.abs(end) / interval))
  const formatter = ({ dataIndex }: { dataIndex: number }): string =>
    tooltipText(
      lagName(step, dataIndex),
      t('chart.value', { name: t('lags.axis'), value: formatFixed(correlations[dataIndex], 2) }),
    )
  return (palette) => ({
    ...frame(palette, { top: 24 }),
    legend: {
      top: 0,
      right: 12,
      padding: 0,
      itemHeight: 10,
      selectedMode: false,
      data: [{ name: t('lags.luck'), icon: 'rect', itemStyle: { opacity: 0.35 } }],
      textStyle: { color: palette.muted },
    },
    tooltip: { ...tooltip(palette), formatter } as object,
    xAxis: [
      {
        ...axis(palette, t('lags.delay', { units: t('time.units', { unit: step.unit }) }), { formatter: undefined }),
        type: 'category',
        data: correlations.map((_, lag) => lag * step.count),
        splitLine: { show: false },
      },
      { type: 'value', show: false, min: 0, max: 1 },
    ],
    yAxis: {
      ...axis(palette, t('lags.axis')),
      min,
      max,
      interval,
    },
    series: [
      {
        type: 'bar',
        barMaxWidth: 28,
        data: correlations.map((value) => ({
          value,
          itemStyle: {
            color: Math.abs(value) <= luck ? palette.neutral : value > 0 ? palette.accent : palette.negative,
          },
        })),
      },
      ...[luck, -luck].map((edge) => ({
        type: 'line' as const,
        name: t('lags.luck'),
        xAxisIndex: 1,
        data: [0, 1].map((x) => [x, edge]),
        color: palette.neutral,
        symbol: 'none',
        silent: true,
        z: 1,
        lineStyle: { type: 'dashed' as const, width: 1, color: palette.muted },
        areaStyle: { opacity: 0.22 },
      })),
    ],
  })
}
