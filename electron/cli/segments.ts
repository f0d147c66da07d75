import { formatNumber } from '@shared/format'
import { describeSegment, describeSegments, segmentFigures } from '@shared/segment-words'
import { t } from '@shared/wording'
import { analyse } from './analyse'
import { specOf, type AnalysisFlags } from './analysis-options'
import type { Report } from './output'
import type { OpenedData } from './source'

export async function segments(source: OpenedData, flags: AnalysisFlags): Promise<Report> {
  const { target, positive, weights, features, exclude, known, validation } = await specOf(flags, source)
  const spec = { target, positive, weights, features, exclude, known, validation }
  const { result, seconds } = await analyse('findSegments', source, spec, flags)
  const columns = new Map(source.dataset.columns.map((column) => [column.name, column]))
  const found = result.segments.map((segment) => ({ rule: describeSegment(segment, columns), ...segment }))
  return {
    notices: [...result.notices, ...source.dataset.notices],
    json: () => ({ ...result, segments: found, seconds: { fit: seconds } }),
    text() {
      const { title, detail } = describeSegments(result)
      const headings = (['rule', 'rows', 'mean', 'others'] as const).map((key) => t(`segments.${key}`))
      const rows = found.map((segment) => {
        const { mean, others } = segmentFigures(segment, result, columns)
        return [segment.rule, formatNumber(segment.rows), mean, others]
      })
      return [title, rows.length ? [headings, ...rows] : '', detail]
    },
  }
}
