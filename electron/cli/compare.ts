import type { Comparison, Score, ScoredModel } from '@shared/comparison'
import { formatFixed, formatNumber } from '@shared/format'
import { verdictOf } from '@shared/verdict'
import { t } from '@shared/wording'
import { analyse } from './analyse'
import { specOf, type AnalysisFlags } from './analysis-options'
import { describeParams } from './fit'
import type { Report } from './output'
import { checkDestination, saveRun, type SaveFlags } from './save'
import type { Source } from './source'

const UNSCORED = { rmse: null, rmseSe: null, mae: null, r2: null, logLoss: null, auc: null, params: null, curve: [] }

function modelJson(model: Comparison['models'][number], { terms }: Comparison): object {
  if (model.skipped) return { ...model, ...UNSCORED }
  const { name, skipped, rmse, rmseSe, mae, r2, params, curve, featureCount, intercept, estimates } = model
  const coefficients = [
    { name: '(Intercept)', estimate: intercept },
    ...terms.map((term, index) => ({ name: term.name, estimate: estimates[index] })),
  ]
  return { name, skipped, ...UNSCORED, rmse, rmseSe, mae, r2, params, curve, featureCount, coefficients }
}

function scoreTable({ models, baseline, recommended }: Comparison): string[][] {
  const cells = ({ rmse, rmseSe, mae, r2 }: Score): string[] => [
    formatNumber(rmse, 4),
    formatNumber(rmseSe, 2),
    formatNumber(mae, 4),
    formatFixed(r2, 3),
  ]
  const rowOf = (model: ScoredModel): string[] => [
    t(model.name === recommended ? 'cli.compare.recommended' : 'cli.compare.model', {
      model: t(`model.${model.name}`),
    }),
    ...cells(model),
    formatNumber(model.featureCount),
    describeParams(model.params),
  ]
  const headings = ['model', 'rmse', 'se', 'mae', 'r2', 'columns', 'params'] as const
  return [
    headings.map((heading) => t(`cli.heading.${heading}`)),
    ...models
      .filter((model) => model.skipped === null)
      .sort((a, b) => a.rmse - b.rmse)
      .map(rowOf),
    [t('model.baseline'), ...cells(baseline), '0', ''],
  ]
}

export async function compare(source: Source, flags: AnalysisFlags & SaveFlags): Promise<Report> {
  checkDestination(source, flags)
  const spec = await specOf(flags, source)
  const { result, seconds } = await analyse('compare', source, spec, flags)
  if (flags.save !== undefined) await saveRun(source, spec, result, flags.save)
  const { target, rows, folds, nested, baseline, recommended } = result
  return {
    notices: [...result.notices, ...source.dataset.notices],
    json: () => ({
      target,
      rows,
      folds,
      nested,
      models: result.models.map((model) => modelJson(model, result)),
      baseline,
      recommended,
      seconds: { import: source.importSeconds, fit: seconds },
    }),
    text() {
      const unit = source.dataset.columns.find(({ name }) => name === target)?.unit ?? null
      const { headline, detail } = verdictOf(result, unit)
      return [
        `${headline}. ${detail}`,
        scoreTable(result),
        t(nested ? 'cli.compare.nested' : 'cli.compare.plain', { rows, folds }),
        flags.save === undefined ? '' : t('cli.compare.saved', { file: flags.save }),
      ]
    },
  }
}
