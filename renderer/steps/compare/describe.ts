import type { CompareSpec, ModelName, Score } from '@shared/comparison'
import { formatAmount, formatAuc } from '@shared/format'
import { typicalMissOf } from '@shared/typical-miss'
import { roughly } from '@shared/verdict'
import { t } from '@shared/wording'

export function describeTarget(target: string, positive: string | null, weights: string | null): string {
  const plain = positive === null ? t('summary.target', { target }) : t('summary.target.yesNo', { target, positive })
  return weights === null ? plain : t('facts.target.weighted', { target: plain, weights })
}

export function describeColumns(spec: CompareSpec): string {
  const { features, exclude, top, topBy, oneOfTwins } = spec
  if (oneOfTwins) return t('summary.oneOfTwins', { columns: describeColumns({ ...spec, oneOfTwins: false }) })
  if (features && !top) return t('summary.manual', { count: features.length })
  return top
    ? t(topBy === 'correlation' ? 'summary.top' : `summary.top.${topBy}`, { top, excluded: exclude.length })
    : t('summary.all', { excluded: exclude.length })
}

/** "Lasso, off by €41" or "Lasso, AUC 0.84". */
export function describeScore(
  model: ModelName | 'baseline',
  { auc, ...score }: Pick<Score, 'rmse' | 'medianMiss' | 'auc'>,
  unit: string | null,
): string {
  return auc === null
    ? t('summary.compare', { model, rmse: formatAmount(roughly(typicalMissOf(score).miss), unit) })
    : t('summary.compare.yesNo', { model, auc: formatAuc(auc) })
}
