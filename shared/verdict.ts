import type { Comparison, Score, ScoredModel } from './comparison'
import { formatAmount, formatFixed } from './format'
import { t } from './wording'

export function scoredModels(comparison: Comparison): ScoredModel[] {
  return comparison.models.filter((model) => model.skipped === null)
}

/** What decides between models, and its standard error: log loss for a yes/no target, otherwise RMSE. */
export function lossOf({ rmse, rmseSe, logLoss, logLossSe }: Score): { loss: number; se: number } {
  return { loss: logLoss ?? rmse, se: logLossSe ?? rmseSe }
}

/** To a whole percent, and down, so that no sentence flatters. */
function roundDown(share: number): number {
  return Math.floor(100 * share) / 100
}

function roughly(error: number): number {
  return Number(error.toPrecision(3))
}

function describeTies(chosen: ScoredModel, models: ScoredModel[]): string[] {
  const ties = models.filter((model) => model.tiesWithBest && model !== chosen)
  if (!ties.length) return []
  const fewest = Math.min(...ties.map((model) => model.featureCount))
  const values = { models: ties.map((model) => t(`model.${model.name}`)), count: ties.length, fewest }
  return [t(fewest > chosen.featureCount ? 'verdict.tiesWithMore' : 'verdict.ties', values)]
}

/** A comparison's answer, in words. */
export function verdictOf(comparison: Comparison, unit: string | null): { headline: string; detail: string } {
  const { target, response, baseline, featureCount, nested } = comparison
  const models = scoredModels(comparison)
  const chosen = models.find((model) => model.name === comparison.recommended)
  if (response.kind === 'yes-no') {
    const names = { target, positive: response.positive }
    if (!chosen) return { headline: t('verdict.none.yesNo', names), detail: '' }
    const auc = roundDown(chosen.auc ?? 0.5)
    const counts = { used: chosen.featureCount, offered: featureCount }
    return {
      headline: t('verdict.yesNo', { ...names, ...counts, model: chosen.name, auc: formatFixed(auc, 2) }),
      detail: [t('verdict.yesNo.detail', { share: auc, nested: String(nested) }), ...describeTies(chosen, models)].join(
        ' ',
      ),
    }
  }
  if (!chosen)
    return {
      headline: t('verdict.none', { target }),
      detail: t('verdict.none.detail', { error: formatAmount(roughly(baseline.rmse), unit) }),
    }
  const headline = t(chosen.featureCount === featureCount ? 'verdict.allColumns' : 'verdict.someColumns', {
    model: t(`model.${chosen.name}`),
    target,
    error: formatAmount(roughly(chosen.rmse), unit),
    used: chosen.featureCount,
    offered: featureCount,
  })
  const gain = roundDown(1 - chosen.rmse / baseline.rmse)
  const gainKey = nested ? 'verdict.gain' : 'verdict.gainNotNested'
  return { headline, detail: [t(gainKey, { gain }), ...describeTies(chosen, models)].join(' ') }
}
