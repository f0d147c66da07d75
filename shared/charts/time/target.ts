import { levelName } from '../../level'
import type { TargetOverTime } from '../../time-views/over-time'
import { t } from '../../wording'
import type { Chart } from '../parts'
import { bandOver, lineOver, timeFrame, type Measure, type NamedLine, type Stroke } from './frame'

/** Colour never carries a meaning alone. */
const DASHES: Stroke['type'][] = ['solid', [7, 2], [12, 2], [2, 2], [7, 2, 2, 2], [4, 3]]

/** Those that are drawn as lines, and then the edges of any band. */
export function targetLines({ names, mean, lines, band }: TargetOverTime, target: string): [NamedLine[], NamedLine[]] {
  const own = lines.map(({ name, values }) => ({ name: levelName(name), values }))
  const all = { name: names.length ? t('time.average', { count: names.length }) : target, values: mean }
  const edges = band
    ? (['high', 'low'] as const).map((edge) => ({ name: t(`time.band.${edge}`), values: band[edge] }))
    : []
  return [own.length > 1 ? own : [...own, all], edges]
}

export function targetChart(view: TargetOverTime, measure: Measure): Chart {
  const { periods, band, names } = view
  const [lines, edges] = targetLines(view, measure.name)
  const shaded = t('time.band')
  const legend = names.length ? [...lines.map(({ name }) => name), ...(band ? [shaded] : [])] : []
  return (palette, size) => {
    const strokeOf = (index: number): Stroke =>
      index && view.lines.length === 1
        ? { color: palette.muted, type: 'dashed', width: 1.2, z: 2 }
        : { color: palette.series[index], type: DASHES[index] }
    return {
      ...timeFrame(palette, size, { periods, measure, legend, told: [...lines, ...edges], band: shaded }),
      series: [
        ...lines.map((line, index) => lineOver(periods, line, strokeOf(index))),
        ...(band ? bandOver(periods, shaded, band, palette.accent) : []),
      ],
    }
  }
}
