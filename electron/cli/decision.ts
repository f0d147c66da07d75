// What `compare` says of whom to act on.
import { chosenModel } from '@shared/chosen-model'
import type { Comparison } from '@shared/comparison'
import { decisionOf, gainsOf, useOfStakes, type Decision } from '@shared/decision'
import { describeDecision } from '@shared/decision-words'
import { Fault } from '@shared/fault'
import { formatRate } from '@shared/format'
import type { RunUse } from '@shared/run'
import { t } from '@shared/wording'
import type { Report } from './output'

export interface StakeFlags {
  gain?: number
  cost?: number
}

export function useFrom({ gain, cost }: StakeFlags): RunUse | undefined {
  if (gain === undefined && cost === undefined) return undefined
  if (gain === undefined || cost === undefined) throw new Fault('bad-option', 'cli.fault.stakes')
  if (cost >= gain) throw new Fault('bad-option', 'decision.neverPays')
  return useOfStakes({ gain, cost })
}

/** Of the model that the run would predict with. Undefined unless the target is yes/no. */
export function decisionIn(comparison: Comparison, use: RunUse | undefined): Decision | undefined {
  const bands = comparison.models.some(({ skipped }) => !skipped) && chosenModel(comparison, undefined).model.bands
  return bands ? decisionOf(bands, use) : undefined
}

export function decisionJson(decision: Decision): object {
  const { threshold, rows, share, reached, payoff } = decision
  const { gain = null, cost = null, worth = null, worthOfAll = null } = payoff ?? {}
  return { threshold, rows, share, reached, gain, cost, worth, worthOfAll, gains: gainsOf(decision) }
}

export function decisionText(decision: Decision, comparison: Comparison): ReturnType<Report['text']> {
  const { headline, sentences } = describeDecision(decision, comparison)
  const gains = gainsOf(decision)
  return [
    [`${headline}.`, ...sentences].join(' '),
    [
      [t('decision.axis.share'), ...gains.map(({ share }) => formatRate(share))],
      [t('decision.axis.reached'), ...gains.map(({ reached }) => formatRate(reached))],
    ],
  ]
}
