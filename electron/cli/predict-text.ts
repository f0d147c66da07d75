// What `predict` prints.
import type { ScoredModel } from '@shared/comparison'
import { formatNumber, formatThreshold } from '@shared/format'
import type { Notice } from '@shared/notice'
import { describeFlag, predictionHeadings, type Lacking, type Scoring } from '@shared/prediction'
import { reasonWriter } from '@shared/reasons'
import { unitIn } from '@shared/recipe'
import { factsOf } from '@shared/responses'
import { describeScoring, totalFigures, totalsHeadings } from '@shared/scoring-words'
import { lossOf } from '@shared/verdict'
import { t } from '@shared/wording'
import type { Predictor } from '../prediction/predictor'
import type { Report } from './output'

export function refitNotice({ columns }: Lacking, former: ScoredModel, { model, comparison }: Predictor): Notice {
  const [before, after] = [former, model].map((one) => formatNumber(lossOf(one).loss, 4))
  return {
    code: 'refitted',
    columns,
    values: { score: t(`score.${factsOf(comparison.response).deciding}`), before, after },
  }
}

function rowsTable({ firstRows, predictions, called }: Scoring, { comparison, level }: Predictor): string[][] {
  const writeReasons = reasonWriter(comparison)
  const headings = [
    t('scored.line'),
    ...predictionHeadings(comparison.target, comparison.response, level),
    t('scored.flags'),
    ...(called ? [t('scored.call', { threshold: formatThreshold(called.threshold) })] : []),
    ...(predictions[0].reasons ? [t('scored.reasons')] : []),
  ]
  const rows = firstRows.map(({ line }, row) => {
    const { value, low, high, flags, call, reasons } = predictions[row]
    return [
      String(line),
      ...[value, low, high].flatMap((figure) => (figure === null ? [] : formatNumber(figure, 4))),
      flags.slice(0, 3).map(describeFlag).join(t('list.separator')),
      ...(called ? [t(call ? 'scored.call.yes' : 'scored.call.no')] : []),
      ...(reasons ? [writeReasons(reasons)] : []),
    ]
  })
  return [headings, ...rows]
}

function totalsTable({ column, levels }: NonNullable<Scoring['totals']>, { comparison, level }: Predictor): string[][] {
  const rows = levels.map((total) => [
    total.level ?? t('whatIf.blank'),
    ...[total.rows, ...totalFigures(total)].map((figure) => formatNumber(figure, 12)),
  ])
  return [totalsHeadings(column, comparison, level), ...rows]
}

export function scoringText(scoring: Scoring, predictor: Predictor, out?: string): ReturnType<Report['text']> {
  const { comparison, model, level, wholeRecipe } = predictor
  const { target } = comparison
  const { headline, sentences } = describeScoring(scoring, {
    target,
    unit: unitIn(wholeRecipe, target),
    expected: model,
    level,
  })
  const summary = [`${headline}.`, t('cli.predict.model', { model: model.name }), ...sentences].join(' ')
  const totals = scoring.totals ? [totalsTable(scoring.totals, predictor)] : []
  if (out !== undefined) return [summary, ...totals, t('predict.saved', { file: out })]
  const shown = scoring.firstRows.length
  return [
    summary,
    ...totals,
    rowsTable(scoring, predictor),
    scoring.rows > shown ? t('cli.predict.more', { shown }) : '',
  ]
}
