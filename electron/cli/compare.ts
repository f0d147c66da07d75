import { thresholdOf } from '@shared/chosen-model'
import type { Comparison, ScoredModel } from '@shared/comparison'
import { confusionTableOf } from '@shared/confusion-table'
import { unitOf } from '@shared/dataset'
import { Fault, toFaultData } from '@shared/fault'
import { formatNumber, formatPercent, formatThreshold } from '@shared/format'
import type { Notice } from '@shared/notice'
import { factsOf, publicName } from '@shared/responses'
import { describeRule, leafWriter, rulesOf } from '@shared/rules'
import { isHandPicked } from '@shared/run-facts'
import { markedLabel, scoreTableOf } from '@shared/score-table'
import { describeQuestion, explainQuestion } from '@shared/split'
import { describeFindings } from '@shared/time-words'
import { scoredModels, verdictOf } from '@shared/verdict'
import { t } from '@shared/wording'
import { families } from '../engine/families'
import { withEffects } from '../engine/models/effects'
import { treeOf } from '../engine/models/stored-tree'
import { inheritedUse } from '../storage/runs'
import { analyse } from './analyse'
import { specOf, type AnalysisFlags } from './analysis-options'
import { decisionIn, decisionJson, decisionText, useFrom, type StakeFlags } from './decision'
import { driversText, effectsJson } from './drivers'
import { describeParams } from './fit'
import type { Report } from './output'
import { destinationOf, saveRun, type SaveFlags } from './save'
import type { OpenedData } from './source'

const SHOWN_COLUMNS = 5
const SHOWN_RULES = 10
const UNSCORED = { rmse: null, rmseSe: null, mae: null, r2: null, logLoss: null, auc: null, params: null, curve: [] }

function modelJson(model: Comparison['models'][number], comparison: Comparison): object {
  const { terms, response } = comparison
  const name = publicName(model.name)
  if (model.skipped) return { ...model, name, ...UNSCORED }
  const { skipped, rmse, rmseSe, mae, medianMiss, r2, logLoss, logLossSe, auc, params, featureCount } = model
  const { deviance, devianceSe } = model
  const lossName = families[response.kind].deciding ?? 'mse'
  const curve = model.curve.map(({ loss, ...point }) => ({ ...point, [lossName]: loss }))
  const scores = {
    name,
    skipped,
    rmse,
    rmseSe,
    mae,
    medianMiss,
    smearing: model.smearing,
    r2,
    logLoss,
    logLossSe,
    auc,
    deviance,
    devianceSe,
    params,
    curve,
    featureCount,
    effects: effectsJson(comparison, model),
  }
  if (model.kind === 'flexible')
    return { ...scores, trainedOn: model.trainedOn, importance: model.importance, findings: model.findings }
  const coefficients = [
    { name: '(Intercept)', estimate: model.separating.length ? null : model.intercept },
    ...terms.map((term, j) => ({
      name: term.name,
      estimate: model.separating.includes(j) ? null : model.estimates[j],
    })),
  ]
  return { ...scores, coefficients }
}

function scores(comparison: Comparison, unit: string | null): ReturnType<Report['text']> {
  const { columns, rows, notes } = scoreTableOf(comparison, unit)
  const params = new Map<string, string>(
    scoredModels(comparison).map(({ name, params }) => [name, describeParams(params)]),
  )
  const headings = [t('score.model'), ...columns.map(({ heading }) => heading), t('cli.heading.params')]
  return [[headings, ...rows.map((row) => [markedLabel(row), ...row.cells, params.get(row.name) ?? ''])], ...notes]
}

/** Of the recommended model, for a yes/no target. */
function confusion(comparison: Comparison, threshold: number): ReturnType<Report['text']> {
  const model = scoredModels(comparison).find(({ name }) => name === comparison.recommended)
  if (!model?.bands) return []
  const { headings, rows, summary } = confusionTableOf(model.bands, threshold)
  return [
    t('cli.compare.confusion', { model: model.name, threshold: formatThreshold(threshold) }),
    [[t('figure.n'), ...headings], ...rows.map(({ label, cells }) => [label, ...cells.map(({ text }) => text)])],
    summary,
  ]
}

/** What a flexible model has in place of coefficients. */
function importanceOf(model: ScoredModel): ReturnType<Report['text']> {
  if (model.kind !== 'flexible') return []
  const headings = [t('cli.heading.column'), t('importance.axis'), t('score.se')]
  const rows = model.importance
    .slice(0, SHOWN_COLUMNS)
    .map(({ column, rise, se }) => [column, formatPercent(rise, 1), formatPercent(se, 1)])
  return [t('importance.title', { model: model.name }), [headings, ...rows]]
}

function foundBy(comparison: Comparison, model: ScoredModel): string {
  const sentences = describeFindings(comparison, model)
  return sentences.length ? [t('time.found', { model: model.name }), ...sentences].join(' ') : ''
}

/** The tree's largest groups. */
function treeRules(comparison: Comparison): ReturnType<Report['text']> {
  const tree = treeOf(comparison)
  if (!tree) return []
  const rules = rulesOf(tree).sort((a, b) => b.rows - a.rows)
  const headings = [t('rules.when'), t('errors.predicted', { target: comparison.target }), t('rules.rows')]
  const rows = rules
    .slice(0, SHOWN_RULES)
    .map((rule) => [
      describeRule(rule),
      leafWriter(comparison.response, null)(rule.prediction),
      formatNumber(rule.rows),
    ])
  return [t('cli.compare.rules', { count: rules.length, shown: rows.length }), [headings, ...rows]]
}

export async function compare(
  source: OpenedData,
  flags: AnalysisFlags & SaveFlags & StakeFlags & { json?: boolean },
): Promise<Report> {
  const asked = useFrom(flags)
  const destination = await destinationOf(source, flags)
  const spec = await specOf(flags, source)
  const { result: made, seconds } = await analyse(
    'compare',
    source,
    { ...spec, forCharts: Boolean(destination), namesDrivers: !flags.json },
    flags,
  )
  if (asked && !factsOf(made.response).isChance)
    throw new Fault('bad-option', 'cli.fault.stakes.target', { target: made.target })
  if (flags.ahead && !made.split?.ahead) throw new Fault('bad-option', 'cli.fault.ahead')
  const use = asked ?? inheritedUse(source.session.project.database, spec)
  const decision = decisionIn(made, use)
  const fault =
    destination && (await saveRun(source, spec, made, destination, asked).then(() => undefined, toFaultData))
  const result = withEffects(made)
  const { target, response, rows, folds, nested, split, baseline, recommended } = result
  const picked: Notice[] = isHandPicked(spec, source.dataset.columns.length)
    ? [{ code: 'hand-picked', columns: [] }]
    : []
  return {
    fault,
    notices: [...result.notices, ...picked, ...source.dataset.notices],
    json: () => ({
      target,
      response,
      rows,
      folds,
      nested,
      split,
      horizon: result.time?.horizon,
      models: result.models.map((model) => modelJson(model, result)),
      baseline,
      recommended: publicName(recommended),
      decision: decision && decisionJson(decision),
      tree: treeOf(result),
      seconds: { import: source.importSeconds, fit: seconds },
    }),
    text() {
      const unit = unitOf(source.dataset.columns.find(({ name }) => name === target))
      const { headline, detail } = verdictOf(result, unit)
      return [
        `${headline}. ${detail}`,
        split ? `${t('question.sentence', { question: describeQuestion(split) })} ${explainQuestion(split)}` : '',
        ...scores(result, unit),
        t(nested ? 'cli.compare.nested' : 'cli.compare.plain', { rows, folds }),
        ...confusion(result, thresholdOf(use)),
        ...(decision ? decisionText(decision, result) : []),
        ...driversText(result, source.dataset.columns),
        ...scoredModels(result).map((model) => foundBy(result, model)),
        ...scoredModels(result)
          .filter(({ name }) => !result.effects?.[name])
          .flatMap(importanceOf),
        ...treeRules(result),
        flags.save === undefined || fault ? '' : t('cli.compare.saved', { file: flags.save }),
      ]
    },
  }
}
