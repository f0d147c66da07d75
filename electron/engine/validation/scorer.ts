import type { Comparison, Score, ScoredModel } from '@shared/comparison'
import type { Bounds } from '@shared/finish'
import { missWithin } from '@shared/misses'
import { sum } from '../compute/arrays'
import { pool } from '../compute/pooling'
import type { Table } from '../compute/table'
import { families } from '../families'
import { etaOf, predictionOf, type Family } from '../families/family'
import type { Target } from '../families/target'
import type { Calendar } from '../matrix/calendar'
import { gather, rowAt, runsOf, sampleRuns, weightOf, type Layout, type Run } from '../matrix/layout'
import { Moments, pooled } from '../matrix/moments'
import { ordersRows, type HeldOut } from './agreement'
import type { Forecast } from './baselines/forecast'
import { boundsOf } from './bounds'
import { DatedRows } from './by-date'
import type { Fold } from './folds'
import type { ScoredRows } from './new-series'
import { smear } from './smearing'

/** Enough points to show a pattern and to take quantiles of, and few enough to draw and to store. */
const SAMPLE_ROWS = 3000
const WORST_ROWS = 50

export interface Scored {
  score: Score
  /** In each fold, the figure that decides: the mean squared error, log loss or deviance. */
  foldLosses: number[]
  details: Pick<ScoredModel, 'predicted' | 'worst' | 'bands' | 'smearing' | 'bounds' | 'ordersRows' | 'byDate'>
}

/** A guess that the family rules out, such as a sure yes or a count of 0, keeps this share of the mean. */
const HEDGE = 0.05

function possibleEta(family: Family, guess: number, { n, meanY }: Moments): number {
  const mean = family.isBinary ? (n * meanY + 0.5) / (n + 1) : meanY
  if (family.isBinary && guess >= 1) return etaOf(family, 1 - HEDGE * (1 - mean))
  const isPositive = !family.isQuadratic || family.transform
  return etaOf(family, isPositive && guess <= 0 ? HEDGE * mean : guess)
}

/** Turns out-of-fold predictions into scores, in the target's own units whatever the models were fitted to. */
export class Scorer {
  /** The weight of each fold's scored rows. */
  readonly sizes: number[]
  /** And of all its rows, which tuning sees. */
  readonly wholeSizes: number[]
  readonly unscored: number[]
  readonly sample: Comparison['sample']
  /** The sample, whether or not the result keeps it. */
  readonly heldOut: HeldOut
  readonly dated?: DatedRows
  private readonly bounds?: Bounds
  private readonly family: Family
  /** By place, in the target's own units. */
  readonly actual: Float64Array
  private readonly runs: Run[][]
  private readonly sampled: number[]
  private readonly variance: number

  constructor(
    readonly table: Table,
    private readonly layout: Layout,
    target: Target,
    private readonly folds: Fold[],
    scored: ScoredRows,
    /** Whether to keep rows for charts: a sample, and the worst. */
    readonly forCharts: boolean,
    calendar?: Calendar,
  ) {
    this.family = families[target.response.kind]
    this.actual = this.family.transform ? gather(table, layout, target.column) : layout.targets
    this.runs = scored.runs
    this.unscored = scored.unscored.flat()
    this.dated = calendar && new DatedRows(calendar, folds, this.actual, this.unscored)
    this.sizes = this.runs.map((runs) => weightOf(layout, runs))
    this.wholeSizes = folds.map(({ tested }) => weightOf(layout, runsOf(layout, [tested])))
    const { n, weight, yy } = this.momentsOf(this.runs.flat())
    this.variance = yy / weight
    const rows = sampleRuns(this.runs.flat(), SAMPLE_ROWS)
      .map((place) => ({ place, row: rowAt(table, layout, place) }))
      .sort((a, b) => a.row - b.row)
    this.sampled = rows.map(({ place }) => place)
    const known = {
      actual: this.sampled.map((place) => this.actual[place]),
      ...(layout.weights && { weights: this.sampled.map((place) => layout.weights?.[place] ?? 1) }),
    }
    const foldOf = new Int32Array(layout.targets.length)
    this.runs.forEach((runs, k) => runs.forEach((run) => foldOf.fill(k, ...run)))
    this.heldOut = { ...known, folds: this.sampled.map((place) => foldOf[place]) }
    this.sample = forCharts
      ? { rows: rows.map(({ row }) => row), ...known, outOf: n }
      : { rows: [], actual: [], outOf: n }
    if (!this.family.isBinary) this.bounds = boundsOf(table.columns[target.column], known.actual)
  }

  /** The sampled rows' values, from those of all places. */
  sampleOf(values: Float64Array): number[] {
    return this.sampled.map((place) => values[place])
  }

  /** Predicts each fold by its training rows' mean or, given a `forecast`, by that. `scratch` is overwritten. */
  baseline(scratch: Float64Array, forecast?: Forecast): Scored {
    const { family } = this
    const byBlock = Array.from({ length: this.layout.blocks }, (_, block) =>
      this.momentsOf(runsOf(this.layout, [block])),
    )
    this.folds.forEach(({ training }, k) => {
      const known = pooled(training.map((block) => byBlock[block]))
      for (const [from, to] of this.runs[k])
        if (!forecast) scratch.fill(etaOf(family, known.meanY), from, to)
        else
          for (let place = from; place < to; place++)
            scratch[place] = possibleEta(family, forecast.guesses[place], known)
    })
    const scored = this.scoreAsGiven(scratch)
    if (forecast?.ranksRows) return scored
    // One guess for all rows ranks none of them; pooled over folds, its AUC would only show how their means differ.
    return { ...scored, score: { ...scored.score, auc: scored.score.auc === null ? null : 0.5 } }
  }

  /** `etas` holds a model's η, by place. It is overwritten. Scores ignore the bounds, which could only improve them. */
  score(etas: Float64Array): Scored {
    const { family, layout, folds, bounds } = this
    const answers = this.sampled.map((place) => predictionOf(family, etas[place]))
    const smearing = family.transform && smear(etas, layout, folds, this.runs)
    const scored = this.scoreAsGiven(etas)
    // In time order the past alone puts rows in order, so only the baseline can judge.
    const canOrder = !family.isBinary && folds.every(({ training }) => training.length === layout.blocks - 1)
    const details = {
      ...scored.details,
      predicted: this.forCharts ? answers : [],
      ...(smearing && { smearing }),
      ...(bounds && { bounds }),
      ...(canOrder && { ordersRows: ordersRows(this.heldOut, answers) }),
    }
    return { ...scored, details }
  }

  private scoreAsGiven(predictions: Float64Array): Scored {
    const {
      family,
      layout: { weights },
    } = this
    const { deciding, metrics } = family
    const losses = deciding && this.losses(predictions)
    if (!family.isQuadratic || family.transform)
      for (let i = 0; i < predictions.length; i++) predictions[i] = predictionOf(family, predictions[i])
    const { squares, absolute, worst } = this.errors(predictions)
    const { mean, se } = pool(squares, this.sizes)
    const rmse = Math.sqrt(mean)
    const predicted = this.sampled.map((place) => predictions[place])
    const loss = losses && pool(losses, this.sizes)
    const ranking = metrics?.(this.scoredOnly(predictions), {
      target: this.scoredOnly(this.actual),
      weights: weights && this.scoredOnly(weights),
    })
    return {
      score: {
        rmse,
        rmseSe: rmse && se / (2 * rmse),
        mae: absolute / sum(this.sizes),
        ...(!family.isBinary && { medianMiss: missWithin({ ...this.heldOut, predicted }, 0.5) }),
        r2: this.variance ? 1 - mean / this.variance : 0,
        logLoss: null,
        logLossSe: null,
        auc: ranking?.auc ?? null,
        ...(loss && { [deciding]: loss.mean, [`${deciding}Se`]: loss.se }),
      },
      foldLosses: losses ?? squares,
      details: {
        predicted,
        worst: worst.map((place) => ({
          row: rowAt(this.table, this.layout, place),
          actual: this.actual[place],
          predicted: predictions[place],
        })),
        bands: ranking?.bands ?? null,
        ...(this.dated && { byDate: this.dated.linesOf(predictions) }),
      },
    }
  }

  private momentsOf(runs: Run[]): Moments {
    const moments = new Moments()
    const zero = new Float64Array(this.table.chunkSizes.reduce((a, b) => Math.max(a, b)))
    for (const run of runs) moments.addRows(zero, { ...this.layout, targets: this.actual }, ...run)
    return moments
  }

  private scoredOnly(values: Float64Array): Float64Array {
    const scored = new Float64Array(this.sample.outOf)
    this.runs.flat().reduce((at, [from, to]) => (scored.set(values.subarray(from, to), at), at + to - from), 0)
    return scored
  }

  private losses(etas: Float64Array): number[] {
    const {
      family,
      layout: { targets, weights },
    } = this
    return this.runs.map((runs, k) => {
      let total = 0
      for (const [from, to] of runs)
        for (let i = from; i < to; i++) total += (weights?.[i] ?? 1) * family.loss(etas[i], targets[i])
      return (family.lossScale * total) / this.sizes[k]
    })
  }

  private errors(predictions: Float64Array): { squares: number[]; absolute: number; worst: number[] } {
    const {
      actual,
      layout: { weights },
    } = this
    const sizeAt = (place: number): number => Math.abs(actual[place] - predictions[place])
    const most = this.forCharts ? WORST_ROWS : 1
    let worst: number[] = []
    let [absolute, bar] = [0, 0]
    const trim = (): void => {
      worst = worst.sort((a, b) => sizeAt(b) - sizeAt(a)).slice(0, most)
      bar = sizeAt(worst[most - 1])
    }
    const squares = this.runs.map((runs, k) => {
      let [total, sizes] = [0, 0]
      for (const [from, to] of runs)
        for (let place = from; place < to; place++) {
          const size = Math.abs(actual[place] - predictions[place])
          const weighted = weights === null ? size : weights[place] * size
          total += weighted * size
          sizes += weighted
          if (size > bar && worst.push(place) === 4 * most) trim()
        }
      absolute += sizes
      return total / this.sizes[k]
    })
    trim()
    return { squares, absolute, worst }
  }
}
