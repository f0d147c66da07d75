import type { Comparison } from './comparison'
import { reachedAt, type Decision, type Payoff } from './decision'
import { formatNumber, formatRate, formatThreshold } from './format'
import { t } from './wording'

/** A cut that takes fewer rows than this says little, so the headline tells of the likeliest `SHOWN_SHARE`. */
const FEW_ROWS = 0.02
const SHOWN_SHARE = 0.2

/** To three digits: held-out rows tell no more. */
export function formatWorth(worth: number): string {
  return formatNumber(Number(worth.toPrecision(3)))
}

/** What acting on every row would bring. */
export function describeActingOnAll({ worthOfAll }: Payoff): string {
  return t(worthOfAll < 0 ? 'decision.all.loses' : 'decision.all.brings', { worth: formatWorth(Math.abs(worthOfAll)) })
}

function headlineOf(decision: Decision, outcome: { target: string; positive: string }): string {
  const { share, reached, payoff } = decision
  if (payoff && payoff.worth <= 0)
    return t(payoff.advised.share === share ? 'decision.headline.nobody' : 'decision.headline.loses', outcome)
  if (payoff && share === 1) return t('decision.headline.everybody', outcome)
  if (payoff) return t('decision.headline', { ...outcome, share: formatRate(share), reached: formatRate(reached) })
  const shown = share < FEW_ROWS || share > 1 - FEW_ROWS ? SHOWN_SHARE : share
  return t('decision.headline.gains', {
    ...outcome,
    share: formatRate(shown),
    reached: formatRate(reachedAt(decision, shown)),
  })
}

/** The headline names the target and has no full stop. The sentences give the rule and, with stakes, its worth. */
export function describeDecision(
  decision: Decision,
  { target, response, recommended }: Pick<Comparison, 'target' | 'response' | 'recommended'>,
): { headline: string; sentences: string[] } {
  const { threshold, rows, found, all, payoff } = decision
  const outcome = { target, positive: 'positive' in response ? response.positive : '' }
  const rule = { threshold: formatThreshold(threshold), rows: Math.round(rows), all: Math.round(all.rows) }
  const sentences = [
    rows
      ? t('decision.rule', { ...rule, hits: formatRate(found / rows), usual: formatRate(all.found / all.rows) })
      : t('decision.rule.none', rule),
  ]
  if (payoff) {
    const [gain, cost] = [payoff.gain, payoff.cost].map((amount) => formatNumber(amount, 10))
    const worth = formatWorth(Math.abs(payoff.worth))
    if (rows) sentences.push(t(payoff.worth < 0 ? 'decision.loss' : 'decision.worth', { gain, cost, worth }))
    if (payoff.isCapped) sentences.push(t('decision.capped'))
    if (decision.share < 1) sentences.push(describeActingOnAll(payoff))
  }
  return { headline: recommended ? headlineOf(decision, outcome) : t('decision.headline.noSignal', outcome), sentences }
}
