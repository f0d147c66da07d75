import type { Correlation } from '@shared/correlation'
import { formatFixed } from '@shared/format'
import { t } from '@shared/wording'

const FALSE_DISCOVERY_RATE = 0.05

export function isClear({ qValue }: Correlation): boolean {
  return qValue !== null && qValue < FALSE_DISCOVERY_RATE
}

export function figureOf({ pearson, eta }: Correlation): string {
  if (eta !== null) return t('ranking.eta', { eta: formatFixed(eta, 2) })
  return pearson === null ? t('table.none') : formatFixed(pearson, 2)
}
