import { partName, type Contribution, type Contributions } from '../../time-views/contributions'
import { t } from '../../wording'
import type { Chart, Palette } from '../parts'
import { placeOf, timeFrame, type Measure, type NamedLine } from './frame'

/** Colour never carries a meaning alone: every other column is hatched. */
const HATCHING = { dashArrayX: [1, 0], dashArrayY: [1, 3], rotation: -Math.PI / 4 }

export function contributionLines({ parts }: Contributions): NamedLine[] {
  return parts.map((part) => ({ name: partName(part), values: part.values }))
}

/** The base would dwarf the rest, so the stack starts from it. */
export function contributionsChart(contributions: Contributions, measure: Measure): Chart {
  const { periods, parts } = contributions
  const stacked = parts.filter(({ kind }) => kind !== 'base' && kind !== 'unexplained')
  const columns = stacked.filter(({ kind }) => kind === 'column')
  const styleOf = (part: Contribution, palette: Palette): object => {
    const at = columns.indexOf(part)
    if (at < 0) return { color: part.kind === 'season' ? palette.neutral : palette.series[5] }
    return { color: palette.series[at], ...(at % 2 && { decal: { ...HATCHING, color: palette.surface } }) }
  }
  return (palette, size) => ({
    ...timeFrame(palette, size, {
      periods,
      measure: { ...measure, name: t('parts.axis', { name: measure.name }) },
      legend: stacked.map(partName),
      told: contributionLines(contributions),
      areBars: true,
    }),
    series: stacked.map((part) => ({
      type: 'bar',
      name: partName(part),
      stack: 'parts',
      barCategoryGap: periods.starts.length > 60 ? '0%' : '20%',
      emphasis: { disabled: true },
      itemStyle: styleOf(part, palette),
      data: part.values.map((value, at) => [placeOf(periods, at), value]),
    })),
  })
}
