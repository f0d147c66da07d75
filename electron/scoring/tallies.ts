// What is counted while the predictions go by.
import type { Comparison } from '@shared/comparison'
import { foldWord } from '@shared/dataset'
import type { Notice } from '@shared/notice'
import type { Flag, Prediction, TestScores } from '@shared/prediction'
import { cappedLogLoss, logOddsOf } from '../engine/log-odds'
import { rankingScores } from '../engine/validation/ranking-scores'
import type { Series } from '../preparation/steps'

/** The AUC needs its rows in memory, so it is taken on the first of them. */
const MOST_RANKED_ROWS = 2_000_000
const FLAG_CODES: Flag['code'][] = ['unseen-level', 'outside-range', 'unseen-blank']

export class FlagTally {
  flagged = 0
  private readonly byCode = FLAG_CODES.map((code) => ({ code, rows: 0, columns: new Set<string>() }))

  add({ flags }: Prediction): void {
    if (!flags.length) return
    this.flagged++
    for (const tally of this.byCode) {
      const own = flags.filter(({ code }) => code === tally.code)
      if (own.length) tally.rows++
      for (const { column } of own) tally.columns.add(column)
    }
  }

  notices(): Notice[] {
    return this.byCode.flatMap(({ code, rows, columns }) =>
      rows ? { code, columns: [...columns], values: { rows } } : [],
    )
  }
}

/** Scores predictions against the file's own target. */
export class TestTally {
  private rows = 0
  private unknown = 0
  private readonly sums = { mean: 0, spread: 0, squares: 0, sizes: 0, covered: 0, logLoss: 0 }
  private readonly ranked = { probabilities: [] as number[], outcomes: [] as number[] }
  private readonly actualOf: (value: number) => number

  constructor(
    private readonly comparison: Comparison,
    private readonly target: Series,
  ) {
    const { response } = comparison
    this.actualOf = Number
    if (response.kind !== 'yes-no') return
    const words = target.column.type === 'number' ? null : target.levels().map(foldWord)
    const [yes, no] = [foldWord(response.positive), response.negative === null ? null : foldWord(response.negative)]
    this.actualOf = (value) => {
      const word = words?.[value] ?? String(value)
      return word === yes ? 1 : no === null || word === no ? 0 : NaN
    }
  }

  add(chunk: number, predictions: Prediction[]): void {
    const { sums, ranked } = this
    this.target.read(chunk).forEach((cell, row) => {
      if (Number.isNaN(cell)) return
      const actual = this.actualOf(cell)
      if (Number.isNaN(actual)) return void this.unknown++
      const { value, low, high } = predictions[row]
      const step = actual - sums.mean
      sums.mean += step / ++this.rows
      sums.spread += step * (actual - sums.mean)
      sums.squares += (actual - value) ** 2
      sums.sizes += Math.abs(actual - value)
      if (low !== null && high !== null) return void (sums.covered += Number(actual >= low && actual <= high))
      sums.logLoss += cappedLogLoss(logOddsOf(value), actual)
      if (this.rows > MOST_RANKED_ROWS) return
      ranked.probabilities.push(value)
      ranked.outcomes.push(actual)
    })
  }

  /** No scores for the training rows: those would flatter the model. */
  result(isSameFile: boolean): { test: TestScores | null; notices: Notice[] } {
    const { rows, sums, ranked, unknown } = this
    const { response, target, recipe } = this.comparison
    const trained = recipe?.inputs.find(({ name }) => name === target)?.mean ?? null
    const isAlike = trained === null || Math.abs(sums.mean - trained) <= 1e-9 * Math.sqrt(sums.spread / rows)
    const isCopy = rows === this.comparison.rows && response.kind !== 'yes-no' && trained !== null && isAlike
    if (isSameFile || isCopy) return { test: null, notices: [{ code: 'own-rows', columns: [] }] }

    const yesNo = response.kind === 'yes-no'
    const values = yesNo && unknown && { rows: unknown, positive: response.positive, negative: response.negative ?? '' }
    const test = {
      rows,
      rmse: Math.sqrt(sums.squares / rows),
      mae: sums.sizes / rows,
      r2: sums.spread ? 1 - sums.squares / sums.spread : null,
      covered: yesNo ? null : sums.covered / rows,
      logLoss: yesNo ? sums.logLoss / rows : null,
      auc: yesNo
        ? rankingScores(Float64Array.from(ranked.probabilities), Float64Array.from(ranked.outcomes)).auc
        : null,
    }
    return { test: rows ? test : null, notices: values ? [{ code: 'unknown-outcome', columns: [target], values }] : [] }
  }
}
