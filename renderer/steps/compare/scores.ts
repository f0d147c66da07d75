import type { Comparison, ScoredModel } from '@shared/comparison'
import { lossOf, scoredModels } from '@shared/verdict'
import { t } from '@shared/wording'
import type { Cell } from '../../components/spreadsheet-text'

/** The recommended model first, then by rising error. */
export function rankedModels(comparison: Comparison): ScoredModel[] {
  const { recommended } = comparison
  return scoredModels(comparison).sort(
    (a, b) => Number(b.name === recommended) - Number(a.name === recommended) || lossOf(a).loss - lossOf(b).loss,
  )
}

export function scoreCells(comparison: Comparison): Cell[][] {
  const baseline = { ...comparison.baseline, name: 'baseline' as const, featureCount: 0 }
  return [
    (['model', 'rmse', 'se', 'mae', 'r2', 'columns'] as const).map((heading) => t(`score.${heading}`)),
    ...[...rankedModels(comparison), baseline].map(({ name, rmse, rmseSe, mae, r2, featureCount }) => [
      t(`model.${name}`),
      ...[rmse, rmseSe, mae, r2, featureCount],
    ]),
  ]
}
