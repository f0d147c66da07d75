import type { Comparison, ScoredModel } from '../../comparison'
import { baselineName } from '../../verdict'
import { describeBins, type Periods } from '../../time-views/periods'
import { t } from '../../wording'
import type { Chart } from '../parts'
import { lineOver, timeFrame, type Measure, type NamedLine } from './frame'

export interface HeldOutLines {
  periods: Periods
  /** What happened, what the model said, and what the baseline did. */
  lines: NamedLine[]
  /** How many series are averaged, and how many can be shown alone. */
  averaged: number
  kept: number
}

/** Of one series, or of all rows. Null for a run that is not in time, or that kept no dates. */
export function heldOutLines(
  comparison: Comparison,
  model: ScoredModel,
  { series = null, latest = false }: { series?: string | null; latest?: boolean } = {},
): HeldOutLines | null {
  const { byDate } = comparison
  if (!byDate || !model.byDate) return null
  const stretch = latest ? byDate.stretches.length - 1 : 0
  const at = series === null ? 0 : byDate.names.indexOf(series) + 1
  return {
    periods: byDate.stretches[stretch],
    averaged: at ? 1 : byDate.seriesCount,
    kept: byDate.names.length,
    lines: [
      { name: t('byDate.actual'), values: byDate.actual[stretch][at] },
      { name: t(`model.${model.name}`), values: model.byDate[stretch][at] },
      { name: baselineName(comparison), values: byDate.baseline[stretch][at] },
    ],
  }
}

export function describeHeldOut({ periods, averaged, kept }: HeldOutLines): string {
  return [
    t('byDate.detail'),
    averaged > 1 && t('byDate.averaged', { count: averaged }),
    averaged > 1 && kept < averaged && t('byDate.largest', { count: kept }),
    describeBins(periods),
  ]
    .filter(Boolean)
    .join(' ')
}

export function byDateChart({ periods, lines }: HeldOutLines, measure: Measure): Chart {
  const [actual, predicted, baseline] = lines
  return (palette, size) => ({
    ...timeFrame(palette, size, { periods, measure, legend: lines.map(({ name }) => name), told: lines }),
    series: [
      lineOver(periods, actual, { color: palette.text, width: 1 }),
      lineOver(periods, predicted, { color: palette.accent, width: actual.values.length > 300 ? 1.5 : 2.2, z: 4 }),
      lineOver(periods, baseline, { color: palette.negative, type: 'dashed', width: 1.2, z: 2 }),
    ],
  })
}
