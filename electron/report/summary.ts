import { median, sum } from 'simple-statistics'
import type { Band, LinearResult } from '@shared/comparison'
import { describeEffect, effectsByColumn, modelEffects, rowsIfRare, type Effect } from '@shared/effects'
import { formatAmount, formatAuc, formatFixed, formatMoment, formatPercent, formatRate } from '@shared/format'
import { levelName } from '@shared/level'
import { missesOf, missWithin } from '@shared/misses'
import { DEFAULT_LEVEL, rangeAround, rangeRuleOf } from '@shared/range'
import { runName } from '@shared/run-facts'
import { roughly, roundDown, verdictOf } from '@shared/verdict'
import { t } from '@shared/wording'
import { confusionAt, ratesOf } from '@shared/yes-no'
import { cautionsOf } from './cautions'
import type { Block, Cell } from './document'
import type { Subject } from './subject'

const COLUMNS_NAMED = 5
const SCATTERED = { levels: 20, share: 0.2 }

export function questionOf({ result: { target, response } }: Subject): string {
  return response.kind === 'yes-no'
    ? t('report.question.yesNo', { target, positive: response.positive })
    : t('report.question', { target })
}

export function inWords({ result: { target, response, rows }, unit, unitOf }: Subject, effect: Effect): string {
  return describeEffect(effect, { target, response, rows, targetUnit: unit, unit: unitOf(effect.term.column) })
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

/** Each column with its weight, heaviest first, and what goes with it. */
function linearColumns(subject: Subject, model: LinearResult): [string, number, string][] {
  const { result } = subject
  // One odd row must not make a headline of its level.
  const { sized } = modelEffects(result, model)
  const isRare = ({ term }: Effect): boolean => rowsIfRare(term, result.rows) !== null
  // But where rare levels hold many of the rows, as towns do, they count together.
  const scattered = new Set(
    effectsByColumn(sized.filter(isRare))
      .filter(({ effects }) => effects.length >= SCATTERED.levels)
      .filter(({ effects }) => sum(effects.map(({ term }) => term.mean)) >= SCATTERED.share)
      .map(({ column }) => column),
  )
  return effectsByColumn(sized.filter((effect) => !isRare(effect) || scattered.has(effect.term.column)))
    .slice(0, COLUMNS_NAMED)
    .map(({ column, spread, effects: [first] }) => {
      if (scattered.has(column)) return [column, spread, t('report.manyLevels', { column, target: result.target })]
      const effect = inWords(subject, first)
      return [
        column,
        spread,
        first.term.level === null ? effect : t('report.level', { level: levelName(first.term.level), effect }),
      ]
    })
}

function columnsThatMatter(subject: Subject): Block[] {
  const { model, result } = subject
  if (!result.recommended) return [{ kind: 'text', text: t('report.columns.noSignal') }]
  const named =
    model.kind === 'linear'
      ? linearColumns(subject, model)
      : subject.drivers
        ? subject.drivers.drivers
            .slice(0, COLUMNS_NAMED)
            .map(({ name, share, sentence }) => [name, share, sentence] as const)
        : model.importance
            .filter(({ rise, se }) => rise > 2 * se)
            .slice(0, COLUMNS_NAMED)
            // The root puts a rise in squared error on the scale of a linear model's weights.
            .map(
              ({ column, rise }) =>
                [
                  column,
                  Math.sqrt(rise),
                  t('report.rise', { times: formatFixed(Math.sqrt(1 + rise), rise < 3 ? 2 : 1) }),
                ] as const,
            )
  if (!named.length) return [{ kind: 'text', text: t('report.columns.none') }]
  const rows = named.map(([column, weight, words]): Cell[] => [column, { bar: weight / named[0][1] }, words])
  const columns = [
    { heading: t('ranking.column'), width: 24 },
    { heading: t('report.weight'), width: 15 },
    { heading: t(model.kind === 'linear' ? 'report.othersFixed' : 'drivers.words'), width: 61 },
  ]
  const table: Block = { kind: 'table', columns, rows }
  const counts = { shown: rows.length, count: model.featureCount }
  if (model.kind === 'flexible' && subject.drivers) return [table, { kind: 'note', text: subject.drivers.caption }]
  return counts.shown < counts.count ? [table, { kind: 'note', text: t('report.columns.count', counts) }] : [table]
}

function wrongAmounts({ result, model, unit }: Subject): Block[] {
  const misses = missesOf(result, model, unit)
  const amount = (value: number): string => formatAmount(roughly(value), unit)
  const tiles = [
    { value: amount(model.rmse), label: t('report.tile.rmse', { model: model.name }) },
    { value: amount(result.baseline.rmse), label: t('report.tile.baseline') },
    { value: formatPercent(Math.max(0, roundDown(model.r2))), label: t('report.tile.r2') },
  ]
  const [half, most] = [0.5, 0.9].map((share) => amount(missWithin(misses, share)))
  const [typical, rule] = [median(model.predicted), rangeRuleOf(result, model)]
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
