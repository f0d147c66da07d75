import type { Comparison, ModelName, Score } from '@shared/comparison'
import { baselineName, rankedModels } from '@shared/verdict'
import { t } from '@shared/wording'
import type { Cell } from '../../components/spreadsheet-text'

export type ScoreRow = Score & { name: ModelName | 'baseline'; label: string; featureCount: number }
export type Figure = keyof Score | 'featureCount'

/** The ranked models, and then the baseline. */
export function scoreRows(comparison: Comparison): ScoreRow[] {
  return [
    ...rankedModels(comparison).map((model) => ({ ...model, label: t(`model.${model.name}`) })),
    { ...comparison.baseline, name: 'baseline', label: baselineName(comparison), featureCount: 0 },
  ]
}

export function figuresFor({ response }: Comparison, brief = false): Figure[] {
  const all: Figure[] = response.kind === 'yes-no' ? ['logLoss', 'logLossSe', 'auc'] : ['rmse', 'rmseSe', 'mae', 'r2']
  return [...(brief ? [all[0], all[all.length - 1]] : all), 'featureCount']
}

export function headingOf(figure: Figure): { name: string; explanation: string } {
  const key = figure === 'featureCount' ? 'columns' : figure === 'rmseSe' ? 'se' : figure
  return { name: t(`score.${key === 'logLossSe' ? 'se' : key}`), explanation: t(`term.${key}`) }
}

export function scoreCells(comparison: Comparison): Cell[][] {
  const figures = figuresFor(comparison)
  return [
    [t('score.model'), ...figures.map((figure) => headingOf(figure).name)],
    ...scoreRows(comparison).map((row) => [row.label, ...figures.map((figure) => row[figure])]),
  ]
}
