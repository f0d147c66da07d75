import { describeSpread, histogramChart, predictionChart, quantileChart, residualChart } from '@shared/charts/errors'
import { calibrationChart, rocChart } from '@shared/charts/yes-no'
import type { Band } from '@shared/comparison'
import { confusionTableOf } from '@shared/confusion-table'
import { describePattern, patternOf } from '@shared/error-pattern'
import { formatAmount, formatFixed, formatThreshold } from '@shared/format'
import { missesOf, worstOf } from '@shared/misses'
import { markedLabel, scoreTableOf } from '@shared/score-table'
import { factsOf } from '@shared/responses'
import { t } from '@shared/wording'
import type { Block, TableColumn } from './document'
import { driversSection } from './drivers'
import { datedFigures, decisionFigures } from './finding'
import type { Subject } from './subject'

const WORST_SHOWN = 8
const GAINS_HEIGHT = 210

export const numberColumn = (heading: string, width = 12): TableColumn => ({ heading, width, isNumber: true })

function scores({ result, model, unit }: Subject): Block[] {
  const { deciding, isChance } = factsOf(result.response)
  const { columns, rows, notes } = scoreTableOf(result, unit)
  return [
    { kind: 'section', text: t('report.scores') },
    {
      kind: 'text',
      text: t(result.nested ? 'report.scores.nested' : 'report.scores.notNested', { model: model.name }),
    },
    {
      kind: 'table',
      columns: [
        { heading: t('score.model'), width: 36 },
        { heading: t('report.error'), width: 17 },
        ...columns.map(({ heading }) => numberColumn(heading, heading.includes('(') ? 16 : 11)),
      ],
      rows: rows.map((row) => [markedLabel(row), { bar: row.bar.length }, ...row.cells]),
      markedRow: rows.findIndex(({ name }) => name === model.name),
    },
    ...notes.map((text): Block => ({ kind: 'note', text })),
    ...(deciding === 'deviance' ? [{ kind: 'note', text: t('report.scores.key.deviance') } as const] : []),
    { kind: 'note', text: t(isChance ? 'report.scores.key.yesNo' : 'report.scores.key') },
  ]
}

function worstRows({ result: { target }, model, unit, data }: Subject): Block[] {
  const worst = worstOf(model)
  if (!data || !worst.length) return []
  const rows = worst
    .slice(0, WORST_SHOWN)
    .map(({ row, actual, predicted }) => [
      formatFixed(data.rowNumbers.get(row) ?? row + 1, 0),
      ...[actual, predicted, actual - predicted].map((value) => formatAmount(value, unit, 4)),
    ])
  const headings = [t('errors.actual', { target }), t('errors.predicted', { target }), t('errors.residual')]
  const columns = [{ heading: t('report.row'), width: 12 }, ...headings.map((heading) => numberColumn(heading))]
  return [
    { kind: 'heading', text: t('errors.worst', { count: rows.length }) },
    { kind: 'table', columns, rows },
  ]
}

function amountErrors(subject: Subject): Block[] {
  const { result, model, unit } = subject
  const misses = missesOf(result, model, unit)
  const { rows, outOf } = result.sample
  const sampled = rows.length < outOf ? [t('errors.sampled', { shown: rows.length, count: outOf })] : []
  return [
    { kind: 'text', text: [...describePattern(patternOf(misses)), ...sampled].join(' ') },
    {
      kind: 'figures',
      figures: [
        {
          title: t('errors.title', { model: model.name }),
          detail: t('report.diagonal'),
          chart: predictionChart(misses),
        },
        { title: t('errors.residuals'), detail: t('errors.residuals.detail'), chart: residualChart(misses) },
      ],
    },
    {
      kind: 'figures',
      figures: [
        { title: t('errors.histogram'), detail: describeSpread(misses), chart: histogramChart(misses) },
        { title: t('errors.quantiles'), detail: t('errors.quantiles.detail'), chart: quantileChart(misses) },
      ],
    },
    ...worstRows(subject),
  ]
}

function yesNoErrors(subject: Subject, bands: Band[]): Block[] {
  const { threshold } = subject
  const { headings, rows, summary } = confusionTableOf(bands, threshold)
  return [
    { kind: 'figures', figures: decisionFigures(subject), height: GAINS_HEIGHT },
    {
      kind: 'figures',
      figures: [
        { title: t('roc.title'), detail: t('roc.detail'), chart: rocChart(bands, threshold) },
        { title: t('calibration.title'), detail: t('calibration.detail'), chart: calibrationChart(bands) },
      ],
    },
    { kind: 'heading', text: t('report.confusion', { threshold: formatThreshold(threshold) }) },
    {
      kind: 'table',
      columns: [{ heading: t('figure.n'), width: 12 }, ...headings.map((heading) => numberColumn(heading))],
      rows: rows.map(({ label, cells }) => [label, ...cells.map(({ text }) => text)]),
    },
    { kind: 'note', text: summary },
  ]
}

/** The effects, the scores and the errors behind page one. */
export function evidenceOf(subject: Subject): Block[] {
  const { bands } = subject.model
  return [
    ...driversSection(subject),
    ...scores(subject),
    { kind: 'section', text: t('compare.tab.errors') },
    ...datedFigures(subject).map((figure): Block => ({ kind: 'figures', figures: [figure] })),
    ...(bands ? yesNoErrors(subject, bands) : amountErrors(subject)),
  ]
}
