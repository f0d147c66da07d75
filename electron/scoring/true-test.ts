import { answersIn } from '@shared/answers'
import type { Comparison } from '@shared/comparison'
import type { Notice } from '@shared/notice'
import type { Prediction, TestScores } from '@shared/prediction'
import { scorerOf } from '@shared/scales'
import { families } from '../engine/families'
import { etaOf, type Family } from '../engine/families/family'
import { Moments } from '../engine/matrix/moments'
import { levelFinder } from '../prediction/features'
import type { Series } from '../preparation/steps'
import type { OwnRows } from './own-rows'

/** The AUC needs its rows in memory, so it is taken on the first of them. */
const MOST_RANKED_ROWS = 2_000_000

class ScoreSums {
  /** Of the errors, as x, and the target. */
  readonly moments = new Moments()
  private sizes = 0
  private covered: number | null = null
  private loss = 0
  private readonly ranked: Record<'values' | 'actuals' | 'weights', number[]> = { values: [], actuals: [], weights: [] }

  constructor(private readonly family: Family) {}

  add(actual: number, { value, low, high }: Prediction, weight: number): void {
    const { family, moments, ranked } = this
    moments.addRow(actual - value, actual, weight)
    this.sizes += weight * Math.abs(actual - value)
    if (low !== null && high !== null)
      this.covered = (this.covered ?? 0) + (actual >= low && actual <= high ? weight : 0)
    if (family.deciding) this.loss += weight * family.loss(etaOf(family, value), actual)
    if (!family.metrics || moments.n > MOST_RANKED_ROWS) return
    ranked.values.push(value)
    ranked.actuals.push(actual)
    ranked.weights.push(weight)
  }

  scores(): TestScores | null {
    const { n: rows, weight, meanX: bias, xx, yy } = this.moments
    if (!rows) return null
    const { deciding, lossScale, metrics } = this.family
    const { values, actuals, weights } = this.ranked
    const observed = { target: Float64Array.from(actuals), weights: Float64Array.from(weights) }
    const squares = xx + weight * bias ** 2
    return {
      rows,
      rmse: Math.sqrt(squares / weight),
      mae: this.sizes / weight,
      r2: yy ? 1 - squares / yy : null,
      covered: this.covered === null ? null : this.covered / weight,
      logLoss: null,
      auc: metrics?.(Float64Array.from(values), observed).auc ?? null,
      // A count below 0 has no deviance.
      ...(deciding && Number.isFinite(this.loss) && { [deciding]: (lossScale * this.loss) / weight }),
    }
  }
}

/** Reads a cell of the target as an amount, or as 1 or 0. NaN for an outcome that is neither yes nor no. */
export function outcomeReader({ response, recipe }: Comparison, target: Series): (cell: number) => number {
  if (response.kind !== 'yes-no') {
    if (target.column.type === 'number') return Number
    const { scale = [] } =
      [...(recipe?.inputs ?? []), ...(recipe?.added ?? [])].find(({ name }) => name === target.column.name) ?? {}
    const scores = target.levels().map(scorerOf(scale))
    return (cell) => scores[cell]
  }
  const { positive, negative } = response
  const yeses = answersIn(positive)
  const find = levelFinder({ levels: [...yeses, ...(negative === null ? [] : [negative])].map((level) => ({ level })) })
  const places = target.column.type === 'number' ? null : target.levels().map(find)
  return (cell) => {
    const place = places?.[cell] ?? find(String(cell))
    return place >= 0 ? Number(place < yeses.length) : negative === null ? 0 : NaN
  }
}

/** Scores predictions against the file's own target, on the rows that the model was not fitted to. */
export class TrueTest {
  private readonly all: ScoreSums
  /** Of the rows that equal no training row. */
  private readonly unmatched: ScoreSums
  /** Of the target, with every row counting alike. */
  private readonly plain = new Moments()
  private unknown = 0
  private readonly actualOf: (cell: number) => number

  /** `ownRows` is null when the project no longer holds the run's table, and `weights` when the file has none. */
  constructor(
    private readonly comparison: Comparison,
    private readonly target: Series,
    private readonly ownRows: OwnRows | null,
    private readonly weights: Series | null,
  ) {
    this.all = new ScoreSums(families[comparison.response.kind])
    this.unmatched = new ScoreSums(families[comparison.response.kind])
    this.actualOf = outcomeReader(comparison, target)
  }

  add(chunk: number, predictions: Prediction[]): void {
    const matches = this.ownRows?.matches(chunk)
    const weights = this.weights?.read(chunk)
    this.target.read(chunk).forEach((cell, row) => {
      if (Number.isNaN(cell)) return
      const actual = this.actualOf(cell)
      if (Number.isNaN(actual)) return void this.unknown++
      this.plain.addRow(0, actual)
      const weight = weights ? weights[row] : 1
      if (!(weight > 0)) return
      this.all.add(actual, predictions[row], weight)
      if (matches && !matches[row]) this.unmatched.add(actual, predictions[row], weight)
    })
  }

  result(isSameFile: boolean): { test: TestScores | null; notices: Notice[] } {
    const { all, unmatched, unknown } = this
    const { response, target, recipe } = this.comparison
    const [rows, newRows] = [all.moments.n, unmatched.moments.n]
    // Without the run's table, any of these rows could be one of its own.
    if (!this.ownRows && rows) return { test: null, notices: [{ code: 'own-rows', kind: 'unknown', columns: [] }] }
    const matched = rows - newRows
    const overlaps = this.ownRows?.isBeyondChance(matched, rows)
    if (this.isCopy() || (overlaps ? !newRows : isSameFile))
      return { test: null, notices: [{ code: 'own-rows', columns: [] }] }

    const notices: Notice[] = []
    if (overlaps) notices.push({ code: 'own-rows', kind: 'some', columns: [], values: { rows: matched } })
    if (response.kind === 'yes-no' && unknown) {
      const values = { rows: unknown, positive: response.positive, negative: response.negative ?? '' }
      notices.push({ code: 'unknown-outcome', columns: [target], values })
    }
    const test = (overlaps ? unmatched : all).scores()
    if (test && recipe?.weights)
      test.weights = { column: recipe.weights, used: !!this.weights, lacking: this.plain.n - rows }
    return { test, notices }
  }

  /** As many amounts as in training, with the same mean. */
  private isCopy(): boolean {
    const { n: rows, meanY: mean, yy: spread } = this.plain
    const { response, target, recipe } = this.comparison
    const trained = recipe?.inputs.find(({ name }) => name === target)?.mean ?? NaN
    const isAlike = Math.abs(mean - trained) <= 1e-9 * Math.sqrt(spread / rows)
    return !families[response.kind].isBinary && rows === this.comparison.rows && isAlike
  }
}
