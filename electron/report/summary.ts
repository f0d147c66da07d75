import { median } from 'simple-statistics'
import type { Band } from '@shared/comparison'
import { formatAmount, formatAuc, formatMoment, formatPercent, formatRate } from '@shared/format'
import { missesOf, missWithin } from '@shared/misses'
import { finished } from '@shared/finish'
import { DEFAULT_LEVEL, rangeAround, rangeRuleOf } from '@shared/range'
import { typicalMissOf } from '@shared/typical-miss'
import { runName } from '@shared/run-facts'
import { baselinePhrase, roughly, roundDown, verdictOf } from '@shared/verdict'
import { t } from '@shared/wording'
import { confusionAt, ratesOf } from '@shared/yes-no'
import { cautionsOf } from './cautions'
import type { Block, Cell } from './document'
import { namedColumns } from './named-columns'
import type { Subject } from './subject'

export function questionOf({ result: { target, response } }: Subject): string {
  return response.kind === 'yes-no'
    ? t('report.question.yesNo', { target, positive: response.positive })
    : t('report.question', { target })
}

function answer({ result, model, unit }: Subject): Block[] {
  const { recommended } = result
  const isOther = recommended !== null && recommended !== model.name
  const { headline, detail } = verdictOf(isOther ? { ...result, recommended: model.name } : result, unit)
  return [
    { kind: 'lead', text: t('report.sentence', { text: headline }) },
    {
      kind: 'text',
      text: isOther ? t('report.notRecommended', { model: model.name, best: t(`model.${recommended}`) }) : detail,
    },
  ]
}

function columnsThatMatter(subject: Subject): Block[] {
  const { model, result } = subject
  if (!result.recommended) return [{ kind: 'text', text: t('report.columns.noSignal') }]
  const named = namedColumns(subject)
  if (!named.length) return [{ kind: 'text', text: t('report.columns.none') }]
  const rows = named.map(({ name, others, weight, words }): Cell[] => [
    others.length ? t('standing.group', { column: name, count: others.length }) : name,
    { bar: weight / named[0].weight },
    words,
  ])
  const columns = [
    { heading: t('ranking.column'), width: 24 },
    { heading: t('report.weight'), width: 15 },
    { heading: t(model.kind === 'linear' ? 'report.othersFixed' : 'drivers.words'), width: 61 },
  ]
  const table: Block = { kind: 'table', columns, rows }
  const counts = { shown: rows.length, count: model.featureCount }
  const notes = [
    model.kind === 'flexible' && subject.drivers
      ? subject.drivers.caption
      : !result.standing && counts.shown < counts.count && t('report.columns.count', counts),
    result.standing && t('standing.note'),
  ].filter(Boolean)
  return notes.length ? [table, { kind: 'note', text: notes.join(' ') }] : [table]
}

function wrongAmounts({ result, model, unit }: Subject): Block[] {
  const misses = missesOf(result, model, unit)
  const amount = (value: number): string => formatAmount(roughly(value), unit)
  const { miss, isMedian } = typicalMissOf(model)
  const phrase = baselinePhrase(result)
  const tiles = [
    { value: amount(miss), label: t(isMedian ? 'report.tile.median' : 'report.tile.rmse', { model: model.name }) },
    {
      value: amount((isMedian ? result.baseline.medianMiss : undefined) ?? result.baseline.rmse),
      label: phrase ? t('report.tile.baselineInTime', { baseline: phrase }) : t('report.tile.baseline'),
    },
    { value: formatPercent(Math.max(0, roundDown(model.r2))), label: t('report.tile.r2') },
  ]
  const [half, most] = [0.5, 0.9].map((share) => amount(missWithin(misses, share)))
  const [typical, rule] = [finished(model, median(model.predicted)), rangeRuleOf(result, model)]
  const { low, high } = rule ? rangeAround(rule, typical) : { low: typical, high: typical }
  const range = { typical: amount(typical), low: amount(low), high: amount(high), level: DEFAULT_LEVEL }
  const text = t('report.wrong', { half, most, ...range })
  return [
    { kind: 'tiles', tiles },
    { kind: 'text', text },
  ]
}

function wrongCalls({ model, threshold, result }: Subject, bands: Band[], positive: string): Block[] {
  const confusion = confusionAt(bands, threshold)
  const { found, falseAlarms } = ratesOf(confusion)
  const [yeses, noes] = [confusion.found + confusion.missed, confusion.falseAlarms + confusion.cleared]
  const names = { target: result.target, positive }
  const share = (rows: number): string => formatPercent(rows / (yeses + noes), 1)
  const tiles = [
    { value: formatRate(found), label: t('report.tile.found') },
    { value: formatRate(falseAlarms), label: t('report.tile.falseAlarms') },
    { value: formatAuc(model.auc ?? 0.5), label: t('report.tile.auc') },
  ]
  const text = t('report.wrong.yesNo', {
    ...names,
    model: model.name,
    rate: share(yeses),
    threshold: formatPercent(threshold),
    wrong: share(confusion.missed + confusion.falseAlarms),
    plain: share(Math.min(yeses, noes)),
  })
  return [
    { kind: 'tiles', tiles },
    { kind: 'text', text },
  ]
}

/** Page one, for a manager. */
export function summaryOf(subject: Subject): Block[] {
  const { project, run, result, model } = subject
  const made = formatMoment(new Date(run.madeAt), { withYear: true })
  return [
    { kind: 'title', text: questionOf(subject) },
    { kind: 'note', text: t('report.origin', { project, run: runName(run), rows: result.rows, made }) },
    ...answer(subject),
    ...(run.spec.weights ? [{ kind: 'note', text: t('report.weighted', { weights: run.spec.weights }) } as const] : []),
    { kind: 'heading', text: t('report.columns') },
    ...columnsThatMatter(subject),
    { kind: 'heading', text: t('report.howWrong') },
    ...(result.response.kind === 'yes-no' && model.bands
      ? wrongCalls(subject, model.bands, result.response.positive)
      : wrongAmounts(subject)),
    { kind: 'heading', text: t('report.beware') },
    { kind: 'list', items: cautionsOf(subject) },
    ...(run.note
      ? ([
          { kind: 'heading', text: t('report.note') },
          { kind: 'text', text: run.note },
        ] as const)
      : []),
  ]
}
