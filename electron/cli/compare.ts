import type { Comparison, Score, ScoredModel } from '@shared/comparison'
import { unitOf } from '@shared/dataset'
import { formatFixed, formatMerit, formatNumber, formatPercent } from '@shared/format'
import { describeRule, rulesOf } from '@shared/rules'
import { baselineName, lossOf, rankedModels, scoredModels, verdictOf } from '@shared/verdict'
import { t } from '@shared/wording'
import { treeOf } from '../engine/models/stored-tree'
import { analyse } from './analyse'
import { specOf, type AnalysisFlags } from './analysis-options'
import { describeParams } from './fit'
import { orBlank, type Report } from './output'
import { destinationOf, saveRun, type SaveFlags } from './save'
import type { Source } from './source'

const SHOWN_COLUMNS = 5
const SHOWN_RULES = 10
const UNSCORED = { rmse: null, rmseSe: null, mae: null, r2: null, logLoss: null, auc: null, params: null, curve: [] }

function modelJson(model: Comparison['models'][number], { terms, response }: Comparison): object {
  if (model.skipped) return { ...model, ...UNSCORED }
  const { name, skipped, rmse, rmseSe, mae, r2, logLoss, logLossSe, auc, params, featureCount } = model
  const lossName = response.kind === 'yes-no' ? 'logLoss' : 'mse'
  const curve = model.curve.map(({ loss, ...point }) => ({ ...point, [lossName]: loss }))
  const scores = { name, skipped, rmse, rmseSe, mae, r2, logLoss, logLossSe, auc, params, curve, featureCount }
  if (model.kind === 'flexible') return { ...scores, trainedOn: model.trainedOn, importance: model.importance }
  const coefficients = [
    { name: '(Intercept)', estimate: model.separating.length ? null : model.intercept },
    ...terms.map((term, j) => ({
      name: term.name,
      estimate: model.separating.includes(j) ? null : model.estimates[j],
    })),
  ]
  return { ...scores, coefficients }
}

function scoreTable(comparison: Comparison): string[][] {
  const { models, baseline, recommended, response } = comparison
  const figures =
    response.kind === 'yes-no' ? (['logLoss', 'se', 'auc'] as const) : (['rmse', 'se', 'mae', 'r2'] as const)
  const cells = (score: Score): string[] =>
    figures.map((figure) => {
      if (figure === 'se') return formatNumber(lossOf(score).se, 2)
      if (figure === 'logLoss') return formatFixed(lossOf(score).loss, 3)
      return orBlank(score[figure], (value) =>
        figure === 'rmse' || figure === 'mae' ? formatNumber(value, 4) : formatMerit(value),
      )
    })
  const rowOf = (model: ScoredModel): string[] => [
    model.name === recommended ? t('cli.compare.recommended', { model: model.name }) : t(`model.${model.name}`),
    ...cells(model),
    formatNumber(model.featureCount),
    describeParams(model.params),
  ]
  return [
    (['model', ...figures, 'columns', 'params'] as const).map((heading) => t(`cli.heading.${heading}`)),
    ...rankedModels(comparison).map(rowOf),
    [baselineName(comparison), ...cells(baseline), '0', ''],
    ...models.flatMap(({ name, skipped }) =>
      skipped ? [[t(`model.${name}`), ...figures.map(() => ''), '', t('cli.compare.skipped', { skipped })]] : [],
    ),
  ]
}

/** What a flexible model has in place of coefficients. */
function importanceOf(model: ScoredModel): ReturnType<Report['text']> {
  if (model.kind !== 'flexible') return []
  const headings = [t('cli.heading.column'), t('importance.axis'), t('cli.heading.se')]
  const rows = model.importance
    .slice(0, SHOWN_COLUMNS)
    .map(({ column, rise, se }) => [column, formatPercent(rise, 1), formatPercent(se, 1)])
  return [t('importance.title', { model: model.name }), [headings, ...rows]]
}

/** The tree's largest groups. */
function treeRules(comparison: Comparison): ReturnType<Report['text']> {
  const tree = treeOf(comparison)
  if (!tree) return []
  const rules = rulesOf(tree).sort((a, b) => b.rows - a.rows)
  const headings = [t('rules.when'), t('errors.predicted', { target: comparison.target }), t('rules.rows')]
  const rows = rules
    .slice(0, SHOWN_RULES)
    .map((rule) => [describeRule(rule), formatNumber(rule.prediction), formatNumber(rule.rows)])
  return [t('cli.compare.rules', { count: rules.length, shown: rows.length }), [headings, ...rows]]
}

export async function compare(source: Source, flags: AnalysisFlags & SaveFlags): Promise<Report> {
  const destination = await destinationOf(source, flags)
  const spec = await specOf(flags, source)
  const { result, seconds } = await analyse('compare', source, { ...spec, forCharts: Boolean(destination) }, flags)
  if (destination) await saveRun(source, spec, result, destination)
  const { target, response, rows, folds, nested, baseline, recommended } = result
  return {
    notices: [...result.notices, ...source.dataset.notices],
    json: () => ({
      target,
      response,
      rows,
      folds,
      nested,
      models: result.models.map((model) => modelJson(model, result)),
      baseline,
      recommended,
      tree: treeOf(result),
      seconds: { import: source.importSeconds, fit: seconds },
    }),
    text() {
      const unit = unitOf(source.dataset.columns.find(({ name }) => name === target))
      const { headline, detail } = verdictOf(result, unit)
      return [
        `${headline}. ${detail}`,
        scoreTable(result),
        t(nested ? 'cli.compare.nested' : 'cli.compare.plain', { rows, folds }),
        ...scoredModels(result).flatMap(importanceOf),
        ...treeRules(result),
        flags.save === undefined ? '' : t('cli.compare.saved', { file: flags.save }),
      ]
    },
  }
}
