import type { CompareSpec, Validation } from '@shared/comparison'
import { t } from '@shared/wording'

export function describeColumns({ features, exclude, top }: CompareSpec): string {
  if (features) return t('summary.manual', { count: features.length })
  return top ? t('summary.top', { top, excluded: exclude.length }) : t('summary.all', { excluded: exclude.length })
}

export function describeFolds({ by, column, folds, seed, nested }: Validation): string {
  const how = t(`runs.by.${by}`, { column: column ?? '', seed })
  return t('runs.folds', { how, folds: by === 'column' ? 0 : (folds ?? 0), nested: String(nested) })
}
