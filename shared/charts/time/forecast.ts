import type { Course, Forecast } from '../../time-views/forecast'
import type { Line, Periods } from '../../time-views/periods'
import { t } from '../../wording'
import type { Chart } from '../parts'
import { bandOver, lineOver, timeFrame, type Measure, type NamedLine } from './frame'

/** The past and the next periods on one axis: what happened, the forecast, and the ends of any range. */
export function forecastLines(
  { past, next }: Forecast,
  course: Course,
  level: number,
): { periods: Periods; lines: NamedLine[] } {
  const ahead = (values: number[]): Line => [...past.starts.map(() => null), ...values]
  const { range } = course
  return {
    periods: { ...past, starts: [...past.starts, ...next.starts] },
    lines: [
      { name: t('byDate.actual'), values: [...course.past, ...next.starts.map(() => null)] },
      { name: t('next.forecast'), values: ahead(course.values) },
      ...(range
        ? (['low', 'high'] as const).map((end) => ({ name: t(`scored.${end}`, { level }), values: ahead(range[end]) }))
        : []),
    ],
  }
}

export function forecastChart(forecast: Forecast, course: Course, level: number, measure: Measure): Chart {
  const { periods, lines } = forecastLines(forecast, course, level)
  // The forecast sets out from the last actual value.
  const last = course.past.length - 1
  const [predicted, low, high] = lines
    .slice(1)
    .map(({ name, values }) => ({ name, values: values.with(last, course.past[last]) }))
  const band = t('next.range', { level })
  const legend = [lines[0].name, predicted.name, ...(course.range ? [band] : [])]
  return (palette, size) => ({
    ...timeFrame(palette, size, { periods, measure, legend, told: lines, band }),
    series: [
      lineOver(periods, lines[0], { color: palette.text, width: 1.2 }),
      lineOver(periods, predicted, { color: palette.accent, width: 2.4 }),
      ...(course.range ? bandOver(periods, band, { low: low.values, high: high.values }, palette.accent) : []),
    ],
  })
}
