import type { Comparison } from '@shared/comparison'
import type { Notice } from '@shared/notice'
import type { Prediction, TestScores } from '@shared/prediction'
import { rankingScores } from '../engine/families/ranking-scores'
import { yesNo as yesNoFamily } from '../engine/families/yes-no'
import { levelFinder } from '../prediction/features'
import type { Series } from '../preparation/steps'
import type { OwnRows } from './own-rows'

/** The AUC needs its rows in memory, so it is taken on the first of them. */
const MOST_RANKED_ROWS = 2_000_000

class ScoreSums {
  rows = 0
  mean = 0
  spread = 0
  private squares = 0
  private sizes = 0
  private covered = 0
  private logLoss = 0
  private readonly probabilities: number[] = []
  private readonly outcomes: number[] = []

  add(actual: number, { value, low, high }: Prediction): void {
    const step = actual - this.mean
    this.mean += step / ++this.rows
    this.spread += step * (actual - this.mean)
    this.squares += (actual - value) ** 2
    this.sizes += Math.abs(actual - value)
    if (low !== null && high !== null) return void (this.covered += Number(actual >= low && actual <= high))
    this.logLoss += yesNoFamily.loss(yesNoFamily.link(value), actual)
    if (this.rows > MOST_RANKED_ROWS) return
    this.probabilities.push(value)
    this.outcomes.push(actual)
  }

  scores(): TestScores | null {
    const { rows, squares, spread } = this
    if (!rows) return null
    const yesNo = this.outcomes.length > 0
    return {
      rows,
      rmse: Math.sqrt(squares / rows),
      mae: this.sizes / rows,
      r2: spread ? 1 - squares / spread : null,
      covered: yesNo ? null : this.covered / rows,
      logLoss: yesNo ? this.logLoss / rows : null,
      auc: yesNo
        ? rankingScores(Float64Array.from(this.probabilities), {
            target: Float64Array.from(this.outcomes),
            weights: null,
          }).auc
        : null,
    }
  }
}

/** Reads a cell of the target as an amount, or as 1 or 0. NaN for an outcome that is neither yes nor no. */
function outcomeReader({ response }: Comparison, target: Series): (cell: number) => number {
  if (response.kind !== 'yes-no') return Number
  const { positive, negative } = response
  const find = levelFinder({ levels: [positive, ...(negative === null ? [] : [negative])].map((level) => ({ level })) })
  const places = target.column.type === 'number' ? null : target.levels().map(find)
  return (cell) => {
    const place = places?.[cell] ?? find(String(cell))
    return place === 0 ? 1 : negative === null || place === 1 ? 0 : NaN
  }
}

/** Scores predictions against the file's own target, on the rows that the model was not fitted to. */
export class TrueTest {
  private readonly all = new ScoreSums()
  /** Of the rows that equal no training row. */
  private readonly unmatched = new ScoreSums()
  private unknown = 0
  private readonly actualOf: (cell: number) => number

  /** `ownRows` is null when the project no longer holds the run's table. */
  constructor(
    private readonly comparison: Comparison,
    private readonly target: Series,
    private readonly ownRows: OwnRows | null,
  ) {
    this.actualOf = outcomeReader(comparison, target)
  }

  add(chunk: number, predictions: Prediction[]): void {
    const matches = this.ownRows?.matches(chunk)
    this.target.read(chunk).forEach((cell, row) => {
      if (Number.isNaN(cell)) return
      const actual = this.actualOf(cell)
      if (Number.isNaN(actual)) return void this.unknown++
      this.all.add(actual, predictions[row])
      if (matches && !matches[row]) this.unmatched.add(actual, predictions[row])
    })
  }

  result(isSameFile: boolean): { test: TestScores | null; notices: Notice[] } {
    const { all, unmatched, unknown } = this
    const { response, target } = this.comparison
    // Without the run's table, any of these rows could be one of its own.
    if (!this.ownRows && all.rows) return { test: null, notices: [{ code: 'own-rows', kind: 'unknown', columns: [] }] }
    const matched = all.rows - unmatched.rows
    const overlaps = this.ownRows?.isBeyondChance(matched, all.rows)
    if (this.isCopy() || (overlaps ? !unmatched.rows : isSameFile))
      return { test: null, notices: [{ code: 'own-rows', columns: [] }] }

    const notices: Notice[] = []
    if (overlaps) notices.push({ code: 'own-rows', kind: 'some', columns: [], values: { rows: matched } })
    if (response.kind === 'yes-no' && unknown) {
      const values = { rows: unknown, positive: response.positive, negative: response.negative ?? '' }
      notices.push({ code: 'unknown-outcome', columns: [target], values })
    }
    return { test: (overlaps ? unmatched : all).scores(), notices }
  }

  /** As many amounts as in training, with the same mean. */
  private isCopy(): boolean {
    const { rows, mean, spread } = this.all
    const { response, target, recipe } = this.comparison
    const trained = recipe?.inputs.find(({ name }) => name === target)?.mean ?? NaN
    const isAlike = Math.abs(mean - trained) <= 1e-9 * Math.sqrt(spread / rows)
    return response.kind !== 'yes-no' && rows === this.comparison.rows && isAlike
  }
}
