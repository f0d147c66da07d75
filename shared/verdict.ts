import type { Comparison, Score, ScoredModel } from './comparison'
import { leadersOf, type Leaders } from './drivers/leaders'
import { formatAmount, formatAuc, formatPercent } from './format'
import { LONGEST_NAME, shortName } from './long-names'
import { factsOf } from './responses'
import type { BaselineRule } from './split'
import { describeLopsided, describeMiss, typicalMissOf } from './typical-miss'
import { t } from './wording'

export function scoredModels(comparison: Comparison): ScoredModel[] {
  return comparison.models.filter((model) => model.skipped === null)
}

/** What decides between models, and its standard error: log loss or deviance where there is one, otherwise RMSE. */
export function lossOf({ rmse, rmseSe, logLoss, logLossSe, deviance, devianceSe }: Score): {
  loss: number
  se: number
} {
  return { loss: logLoss ?? deviance ?? rmse, se: logLossSe ?? devianceSe ?? rmseSe }
}

/** The recommended model first, then by rising error. */
export function rankedModels(comparison: Comparison): ScoredModel[] {
  const { recommended } = comparison
  return scoredModels(comparison).sort(
    (a, b) => Number(b.name === recommended) - Number(a.name === recommended) || lossOf(a).loss - lossOf(b).loss,
  )
}

const ruleOf = ({ baseline }: Comparison): BaselineRule | 'ownMean' =>
  baseline.perSeries ? 'ownMean' : (baseline.rule ?? 'mean')

/** In time order, what a baseline other than the mean of all rows does, to go within a sentence. */
export function baselinePhrase(comparison: Comparison): string | null {
  const rule = ruleOf(comparison)
  return rule === 'mean' ? null : t('baseline.phrase', { rule })
}

export function baselineName(comparison: Comparison): string {
  const rule = ruleOf(comparison)
  if (rule !== 'mean') return t(`baseline.${rule}`)
  return t(factsOf(comparison.response).isChance ? 'score.baseline.yesNo' : 'model.baseline')
}

/** A headline has room for a little more of its one name than a sentence has. */
const LONGEST_LEADER = 64
/** More names than this are counted instead. */
const MOST_TIES_NAMED = 3
/** Less error by a smaller share is real, but no finding. */
const TELLING_GAIN = 0.03
/** Columns drive a target once they take this share off the error of guessing. */
const DRIVING_GAIN = 0.05

/** To a whole percent, and down, so that no sentence flatters. */
function roundDown(share: number): number {
  return Math.floor(100 * share) / 100
}

export function roughly(error: number): number {
  return Number(error.toPrecision(3))
}

function describeTies(chosen: ScoredModel, models: ScoredModel[]): string[] {
  const ties = models.filter((model) => model.tiesWithBest && model !== chosen)
  if (!ties.length) return []
  if (ties.length > MOST_TIES_NAMED) return [t('verdict.ties.many', { count: ties.length })]
  const fewest = Math.min(...ties.map((model) => model.featureCount))
  const values = { model: chosen.name, models: ties.map(({ name }) => name) }
  return [t(fewest > chosen.featureCount ? 'verdict.tiesWithMore' : 'verdict.ties', values)]
}

/** Whether a flexible model beat every straight-line one by more than a standard error, if both kinds ran. */
function describeComplexity(chosen: ScoredModel, models: ScoredModel[]): string[] {
  const ranked = models.toSorted((a, b) => lossOf(a).loss - lossOf(b).loss)
  const [linear, flexible] = ['linear', 'flexible'].map((kind) => ranked.filter((model) => model.kind === kind))
  if (!linear.length || !flexible.length) return []
  if (linear.some(({ tiesWithBest }) => tiesWithBest))
    return [t(chosen.kind === 'linear' ? 'verdict.complexity.unpaid' : 'verdict.complexity.even')]
  const bent = chosen.kind === 'flexible' ? chosen : flexible[0]
  const gain = roundDown(1 - lossOf(bent).loss / lossOf(linear[0]).loss)
  if (gain < TELLING_GAIN) return [t('verdict.complexity.slight')]
  return [
    t('findings' in bent ? 'time.paid' : 'verdict.complexity.paid', {
      model: bent.name,
      linear: t(`model.${linear[0].name}`),
      gain: formatPercent(gain),
    }),
  ]
}

/** Two long names would make a paragraph, so the target is then left to what stands around the headline. */
function areLong(target: string, { drivers }: Leaders): boolean {
  return [target, ...drivers].some((name) => name.length > LONGEST_NAME)
}

/** "Age and Cement drive Strength"; or less, where the model hardly beats a guess. A long name is cut to `letters`. */
export function describeLeaders(
  { target, baseline }: Comparison,
  model: Score,
  leaders: Leaders,
  letters = LONGEST_LEADER,
): string {
  if (areLong(target, leaders)) return t('verdict.leaders.one', { name: shortName(leaders.drivers[0], letters) })
  return t(isFaint(model, baseline) ? 'verdict.leaders.faint' : 'verdict.leaders', { ...leaders, target })
}

export function isFaint(model: Score, baseline: Score): boolean {
  return lossOf(model).loss > (1 - DRIVING_GAIN) * lossOf(baseline).loss
}

/** A comparison's answer, in words. */
export function verdictOf(comparison: Comparison, unit: string | null): { headline: string; detail: string } {
  const { target, response, baseline, featureCount, nested } = comparison
  const models = scoredModels(comparison)
  const chosen = models.find((model) => model.name === comparison.recommended)
  const remarks = chosen ? [...describeComplexity(chosen, models), ...describeTies(chosen, models)] : []
  const leaders = chosen && leadersOf(comparison, chosen.name)
  const finding = chosen && leaders ? describeLeaders(comparison, chosen, leaders) : ''
  const phrase = baselinePhrase(comparison)
  if (!chosen && phrase)
    return {
      headline: t('verdict.noneInTime', { target, baseline: phrase }),
      detail: factsOf(response).isChance
        ? ''
        : t('verdict.noneInTime.detail', { error: formatAmount(roughly(typicalMissOf(baseline).miss), unit) }),
    }
  if (response.kind === 'yes-no') {
    const names = { target, positive: response.positive }
    if (!chosen) return { headline: t('verdict.none.yesNo', names), detail: '' }
    const auc = chosen.auc ?? 0.5
    const ranking = { auc: formatAuc(auc), share: roundDown(auc), nested: String(nested) }
    const counts = { used: chosen.featureCount, offered: featureCount }
    return {
      headline: t(leaders ? 'verdict.drivers.yesNo' : 'verdict.yesNo', {
        finding,
        ...names,
        ...counts,
        model: chosen.name,
        ...ranking,
      }),
      detail: [t(leaders ? 'verdict.drivers.yesNo.detail' : 'verdict.yesNo.detail', ranking), ...remarks].join(' '),
    }
  }
  if (!chosen)
    return {
      headline: t('verdict.none', { target }),
      detail: t('verdict.none.detail', { error: formatAmount(roughly(typicalMissOf(baseline).miss), unit) }),
    }
  const counted = chosen.featureCount === featureCount ? 'verdict.allColumns' : 'verdict.someColumns'
  const headline = t(leaders ? 'verdict.drivers' : counted, {
    finding,
    named: String(!!leaders && !areLong(target, leaders)),
    model: chosen.name,
    target,
    miss: describeMiss(chosen, unit),
    used: chosen.featureCount,
    offered: featureCount,
  })
  const gain = roundDown(1 - lossOf(chosen).loss / lossOf(baseline).loss)
  const gainKey =
    factsOf(response).deciding === 'deviance'
      ? 'verdict.gain.deviance'
      : nested
        ? 'verdict.gain'
        : 'verdict.gainNotNested'
  return {
    headline,
    detail: [
      ...describeLopsided(chosen, unit),
      t(phrase ? 'verdict.gainInTime' : gainKey, { gain, nested: String(nested), baseline: phrase ?? '' }),
      ...remarks,
    ].join(' '),
  }
}
