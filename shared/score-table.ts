import { withUnit } from './charts/parts'
import type { Comparison, ModelName, Score } from './comparison'
import { formatAuc, formatFixed, formatMerit, formatNumber } from './format'
import { factsOf } from './responses'
import { baselineName, lossOf, rankedModels } from './verdict'
import { t } from './wording'

const MOST_DECIMALS = 6
const MILLION = 1e6
const LONGEST_REPEATED_UNIT = 3
const AMOUNTS = ['rmse', 'mae', 'medianMiss']

type Figure = keyof Score | 'featureCount'

export interface ScoreRow {
  name: ModelName | 'baseline'
  label: string
  isRecommended: boolean
  /** One for each column, and the same as they are written. */
  values: (number | null)[]
  cells: string[]
  /** As shares of the longest bar: the loss, and one standard error to each side. */
  bar: { length: number; low: number; high: number }
}

/** The window, the terminal and the report all draw this. */
export interface ScoreTable {
  /** A `heading` is a name with its unit. */
  columns: { name: string; heading: string; explanation: string; isStandardError: boolean }[]
  /** The ranked models, and then the baseline. */
  rows: ScoreRow[]
  /** Why the other models have no score. */
  notes: string[]
}

function figuresFor({ response, baseline }: Comparison, brief: boolean): Figure[] {
  const { deciding, others } = factsOf(response)
  const all: Figure[] = [deciding, `${deciding}Se`, ...others.filter((figure) => baseline[figure] !== undefined)]
  return [...(brief ? [all[0], all[all.length - 1]] : all), 'featureCount']
}

function columnOf(figure: Figure, unit: string | null): ScoreTable['columns'][number] {
  const key = figure === 'featureCount' ? 'columns' : figure === 'rmseSe' ? 'se' : figure
  const name = t(`score.${key === 'logLossSe' || key === 'devianceSe' ? 'se' : key}`)
  const heading = withUnit(name, AMOUNTS.includes(figure) ? unit : null)
  return { name, heading, explanation: t(`term.${key}`), isStandardError: figure.endsWith('Se') }
}

/** Negative `decimals` are whole digits that tell nothing. From four of them, a figure is given in millions. */
function written(figure: Figure, value: number | null, decimals: number): string {
  if (value === null) return ''
  if (figure === 'featureCount') return formatFixed(value, 0)
  if (figure === 'auc') return formatAuc(value)
  if (figure === 'r2') return formatMerit(value, 2)
  if (decimals <= -4) return t('score.millions', { amount: formatFixed(value / MILLION, Math.max(0, decimals + 6)) })
  return decimals > MOST_DECIMALS ? formatNumber(value) : formatFixed(value, Math.max(0, decimals))
}

/** A `compact` table gives very large errors in millions, and a long unit once. */
export function scoreTableOf(
  comparison: Comparison,
  unit: string | null,
  { brief = false, compact = false } = {},
): ScoreTable {
  const figures = figuresFor(comparison, brief)
  const scores = [
    ...rankedModels(comparison).map((model) => ({ ...model, label: t(`model.${model.name}`) })),
    { ...comparison.baseline, name: 'baseline' as const, label: baselineName(comparison), featureCount: 0 },
  ]
  const losses = scores.map(lossOf)
  // A model that is far worse than guessing would squash every other bar, so its own is cut off.
  const longest = Math.min(3 * lossOf(comparison.baseline).loss, Math.max(...losses.map(({ loss, se }) => loss + se)))
  // The same decimals down the table: enough for three digits of each error, and one of its standard error.
  const toFirstDigit = (value: number): number => -Math.floor(Math.log10(value))
  const fewest = compact ? -Infinity : 0
  const decimals = Math.max(fewest, ...losses.flatMap(({ loss, se }) => [toFirstDigit(loss) + 2, toFirstDigit(se)]))
  const { deciding } = factsOf(comparison.response)
  const unitDecimals =
    deciding === 'rmse' ? decimals : Math.max(fewest, ...scores.map(({ rmse }) => toFirstDigit(rmse) + 2))
  const isUnitOnce = compact && (unit?.length ?? 0) > LONGEST_REPEATED_UNIT
  const firstAmount = figures.find((figure) => AMOUNTS.includes(figure))
  const skipped = Map.groupBy(
    comparison.models.filter((model) => model.skipped !== null),
    (model) => model.skipped,
  )
  return {
    columns: figures.map((figure) => columnOf(figure, isUnitOnce && figure !== firstAmount ? null : unit)),
    rows: scores.map((score, at) => {
      const { loss, se } = losses[at]
      const [low, length, high] = [loss - se, loss, loss + se].map((end) => Math.max(0, Math.min(1, end / longest)))
      return {
        name: score.name,
        label: score.label,
        isRecommended: score.name === comparison.recommended,
        values: figures.map((figure) => score[figure] ?? null),
        cells: figures.map((figure) =>
          written(figure, score[figure] ?? null, figure.startsWith(deciding) ? decimals : unitDecimals),
        ),
        bar: { length, low, high },
      }
    }),
    notes: [...skipped].map(([reason, models]) =>
      t(`score.skipped.${reason}`, { models: models.map(({ name }) => name), count: models.length }),
    ),
  }
}

/** A row's label where there is no badge to show that it is recommended. */
export function markedLabel({ name, label, isRecommended }: ScoreRow): string {
  return isRecommended ? t('report.recommended', { model: name }) : label
}

/** With every digit, for a spreadsheet. */
export function scoreCells(comparison: Comparison): (string | number | null)[][] {
  const { columns, rows } = scoreTableOf(comparison, null)
  return [
    [t('score.model'), ...columns.map(({ name }) => name)],
    ...rows.map(({ label, values }) => [label, ...values]),
  ]
}
