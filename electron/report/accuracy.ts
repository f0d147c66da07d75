// For page one: how far off an amount is, or whom to act on.
import { median } from 'simple-statistics'
import type { Decision } from '@shared/decision'
import { describeDecision, formatWorth } from '@shared/decision-words'
import { finished } from '@shared/finish'
import { formatAmount, formatRate, formatThreshold } from '@shared/format'
import { rangeAround, rangeRuleOf } from '@shared/range'
import { typicalMissOf } from '@shared/typical-miss'
import { baselinePhrase, roughly } from '@shared/verdict'
import { t } from '@shared/wording'
import type { Block } from './document'
import type { Subject } from './subject'

/** The main figures as tiles, or `inWords` where the page is short of room; then what else there is to say. */
interface Account {
  heading: string
  tiles: { value: string; label: string }[]
  inWords: string[]
  more: string[]
}

function typicalMiss({ result, model, unit }: Subject): Account {
  const amount = (value: number): string => formatAmount(roughly(value), unit)
  const { miss, isMedian } = typicalMissOf(model)
  const misses = {
    miss: amount(miss),
    guessed: amount((isMedian ? result.baseline.medianMiss : undefined) ?? result.baseline.rmse),
    baseline: baselinePhrase(result) ?? t('report.guess'),
  }
  const account = {
    heading: t('report.howWrong'),
    tiles: [
      { value: misses.miss, label: t('report.tile.miss') },
      { value: misses.guessed, label: t('report.tile.baseline', misses) },
    ],
    inWords: [t('report.misses', misses)],
    more: [],
  }
  const [typical, rule] = [finished(model, median(model.predicted)), rangeRuleOf(result, model)]
  if (rule) {
    const { low, high } = rangeAround(rule, typical, [], model.noise ? median(model.noise.sampled) : 1)
    const range = { typical: amount(typical), low: amount(low), high: amount(high) }
    account.tiles.push({ value: t('report.tile.ends', range), label: t('report.tile.range', range) })
    account.inWords.push(t('report.range', range))
  }
  return account
}

function whomToActOn({ result, run: { spec } }: Subject, decision: Decision): Account {
  const { threshold, rows, found, share, reached, all, payoff } = decision
  const [rule, ...more] = describeDecision(decision, result).sentences
  const picked = { threshold: formatThreshold(threshold), rows: Math.round(rows), all: Math.round(all.rows) }
  const tiles = [
    {
      value: formatRate(share),
      label: spec.weights
        ? t('report.tile.picked.weighted', { ...picked, weights: spec.weights })
        : t('report.tile.picked', picked),
    },
    { value: formatRate(reached), label: t('report.tile.reached') },
    payoff
      ? { value: formatWorth(payoff.worth), label: t('report.tile.worth') }
      : { value: formatRate(found / rows), label: t('report.tile.hits', { usual: formatRate(all.found / all.rows) }) },
  ]
  return { heading: t('report.act'), tiles: rows ? tiles : [], inWords: [rule], more }
}

export function accuracyOf(subject: Subject, isBrief: boolean): Block[] {
  const { decision, result } = subject
  if (decision && !result.recommended) return []
  const { heading, tiles, inWords, more } = decision ? whomToActOn(subject, decision) : typicalMiss(subject)
  const hasTiles = !isBrief && tiles.length > 0
  const text = (hasTiles ? more : [...inWords, ...more]).join(' ')
  return [
    { kind: 'heading', text: heading },
    ...(hasTiles ? [{ kind: 'tiles', tiles } as const] : []),
    ...(text ? [{ kind: 'text', text } as const] : []),
  ]
}
