import type { Score } from './comparison'
import { formatAmount, formatAuc, formatFixed, formatNumber } from './format'
import type { Scoring } from './prediction'
import { t } from './wording'

/** What scoring a file found, in words. `expected` is the model's cross-validated score. */
export function describeScoring(
  { reading, rows, flagged, total, test }: Scoring,
  { target, unit, expected }: { target: string; unit: string | null; expected: Score },
): { headline: string; sentences: string[] } {
  const sentences = [t('score.flagged', { flagged })]
  if (rows > 1 && expected.logLoss === null)
    sentences.push(t('score.total', { total: formatAmount(total.value, unit, 4) }))
  if (test && test.logLoss !== null) {
    const [error, hoped] = [test.logLoss, expected.logLoss ?? 0].map((loss) => formatFixed(loss, 3))
    sentences.push(t('score.test.yesNo', { rows: test.rows, target, error, expected: hoped }))
    if (test.auc !== null) sentences.push(t('score.test.auc', { auc: formatAuc(test.auc) }))
  } else if (test) {
    const [error, hoped] = [test.rmse, expected.rmse].map((rmse) => formatAmount(rmse, unit))
    sentences.push(t('score.test', { rows: test.rows, target, error, expected: hoped, covered: test.covered ?? 0 }))
  }
  if (test?.deviance !== undefined && expected.deviance !== undefined)
    sentences.push(
      t('score.test.deviance', { error: formatNumber(test.deviance), expected: formatNumber(expected.deviance) }),
    )
  if (test?.weights) {
    const { column, used, lacking } = test.weights
    sentences.push(t(used ? 'score.test.weighted' : 'score.test.unweighted', { column, lacking }))
  }
  return { headline: t('score.headline', { rows, file: reading.file }), sentences }
}
