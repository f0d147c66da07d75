import { unitOf } from '@shared/dataset'
import { describeHowFew, describeVerdict, keptBy, reasonFor } from '@shared/screening'
import { t } from '@shared/wording'
import { analyse } from './analyse'
import { specOf, type AnalysisFlags } from './analysis-options'
import type { Report } from './output'
import type { OpenedData } from './source'

export async function screen(source: OpenedData, flags: AnalysisFlags): Promise<Report> {
  const { result, seconds } = await analyse('screen', source, await specOf(flags, source), flags)
  const unit = unitOf(source.dataset.columns.find(({ name }) => name === result.target))
  const columns = result.columns.map((column) => ({ ...column, reason: reasonFor(column, result, unit) }))
  return {
    notices: [...result.notices, ...source.dataset.notices],
    json: () => ({ ...result, columns, seconds: { fit: seconds } }),
    text() {
      const kept = keptBy(result).length
      const { headline, detail } = describeHowFew(result, unit)
      return [
        t('screen.headline', { kept, count: columns.length, target: result.target }),
        [
          [t('ranking.column'), t('screen.verdict'), t('screen.why')],
          ...columns.map((column) => [column.name, describeVerdict(column), column.reason]),
        ],
        headline,
        detail,
      ]
    },
  }
}
