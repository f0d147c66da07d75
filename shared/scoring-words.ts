import type { Comparison, Score } from './comparison'
import { formatAmount, formatAuc, formatFixed, formatNumber, formatPercent, formatThreshold } from './format'
import type { Lacking, Scoring } from './prediction'
import { unitIn } from './recipe'
import { factsOf } from './responses'
import { t } from './wording'

/** Columns hardly matter if, without them, errors grow by less than this. */
const SLIGHT = 0.1
const SLIGHT_OF_CHANCE = 0.2

/** The share by which the typical error grows, once the usual value stands in for the columns that a file lacks. */
function growthOf({ move }: Lacking, { rmse }: Score): number {
  return Math.hypot(1, move / rmse) - 1
}

export function hardlyMatters(lacking: Lacking, expected: Score): boolean {
  if (expected.logLoss === null) return growthOf(lacking, expected) < SLIGHT
  // A chance's error is mostly luck, and hides a large loss. Its square is about the share of the rarer outcome.
  return lacking.move < SLIGHT_OF_CHANCE * expected.rmse ** 2
}

/** How much the columns that a file lacks matter. */
export function describeLoss(lacking: Lacking, { target, response, recipe }: Comparison, expected: Score): string {
  const { meanMove: move, columns } = lacking
  const verdict = t(hardlyMatters(lacking, expected) ? 'lacking.slight' : 'lacking.grave', { count: columns.length })
  if (factsOf(response).isChance) return t('lacking.loss.chance', { verdict, points: formatNumber(100 * move, 2) })
  const amount = formatAmount(Number(move.toPrecision(2)), recipe ? unitIn(recipe, target) : null)
  const growth = growthOf(lacking, expected)
  return t(growth < 0.01 ? 'lacking.loss.none' : 'lacking.loss', { verdict, amount, growth: formatPercent(growth) })
}

/** The headings of a table of totals. */
export function totalsHeadings(column: string, { response }: Comparison, level: number): string[] {
  const figures = factsOf(response).isChance
    ? [t('totals.yeses')]
    : [t('totals.value'), t('scored.low', { level }), t('scored.high', { level })]
  return [column, t('totals.rows'), ...figures]
}

/** Rounds a total and its range alike, to no digit that the range makes meaningless. */
export function totalFigures({ value, low, high }: Scoring['total']): number[] {
  const step = 10 ** (Math.floor(Math.log10(low === null || high === null ? 1 : (high - low) / 2)) - 1)
  const figures = [value, low, high].filter((figure) => figure !== null)
  return step ? figures.map((figure) => Math.round(figure / step) * step) : figures
}

/** What scoring a file found, in words. `expected` is the model's cross-validated score. */
export function describeScoring(
  { reading, rows, flagged, total, totals, called, test }: Scoring,
  { target, unit, expected, level }: { target: string; unit: string | null; expected: Score; level: number },
): { headline: string; sentences: string[] } {
  const sentences = [t('score.flagged', { flagged })]
  if (called) {
    const threshold = formatThreshold(called.threshold)
    sentences.push(t('score.called', { rows: called.rows, threshold, yeses: Math.round(total.value) }))
  } else if (rows > 1) {
    const [value, low, high] = totalFigures(total).map((figure) => formatAmount(figure, unit, 12))
    sentences.push(t('score.total', { value, low, high, level }))
  }
  if ([total, ...(totals?.levels ?? [])].some(({ isWidest }) => isWidest))
    sentences.push(
      t('score.total.widest', {
        column: total.isWidest ? '' : (totals?.column ?? ''),
        isWhole: String(!!total.isWidest),
      }),
    )
  if (test && test.logLoss !== null) {
    const [error, hoped] = [test.logLoss, expected.logLoss ?? 0].map((loss) => formatFixed(loss, 3))
    sentences.push(t('score.test.yesNo', { rows: test.rows, target, error, expected: hoped }))
    if (test.auc !== null) sentences.push(t('score.test.auc', { auc: formatAuc(test.auc) }))
  } else if (test) {
    const [error, hoped] = [test.rmse, expected.rmse].map((rmse) => formatAmount(rmse, unit))
    sentences.push(t('score.test', { rows: test.rows, target, error, expected: hoped, covered: test.covered ?? 0 }))
  }
  if (test?.deviance !== undefined && expected.deviance !== undefined)
    sentences.push(
      t('score.test.deviance', { error: formatNumber(test.deviance), expected: formatNumber(expected.deviance) }),
    )
  if (test?.weights) {
    const { column, used, lacking } = test.weights
    sentences.push(t(used ? 'score.test.weighted' : 'score.test.unweighted', { column, lacking }))
  }
  return { headline: t('score.headline', { rows, file: reading.file }), sentences }
}
