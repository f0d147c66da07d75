import type { Comparison, ScoredModel } from './comparison'
import { formatAmount } from './format'
import { t } from './wording'

export function scoredModels(comparison: Comparison): ScoredModel[] {
  return comparison.models.filter((model) => model.skipped === null)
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
  const { target, baseline, featureCount, nested } = comparison
  const models = scoredModels(comparison)
  const chosen = models.find((model) => model.name === comparison.recommended)
  if (!chosen)
    return {
      headline: t('verdict.none', { target }),
      detail: t('verdict.none.detail', { error: formatAmount(baseline.rmse, unit) }),
    }
  const headline = t(chosen.featureCount === featureCount ? 'verdict.allColumns' : 'verdict.someColumns', {
    model: t(`model.${chosen.name}`),
    target,
    error: formatAmount(chosen.rmse, unit),
    used: chosen.featureCount,
    offered: featureCount,
  })
  // Rounded down, so that the sentence never flatters.
  const gain = Math.floor(100 * (1 - chosen.rmse / baseline.rmse)) / 100
  const gainKey = nested ? 'verdict.gain' : 'verdict.gainNotNested'
  return { headline, detail: [t(gainKey, { gain }), ...describeTies(chosen, models)].join(' ') }
}
