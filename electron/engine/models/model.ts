import type {
  Comparison,
  FlexibleResult,
  LinearResult,
  ModelChoice,
  ModelDescription,
  ModelName,
  Params,
  Score,
  ScoredModel,
} from '@shared/comparison'
import type { Table } from '../compute/table'
import type { Family } from '../families/family'
import type { Design } from '../matrix/design'
import type { Rows } from '../matrix/layout'
import type { Problem } from '../matrix/training'
import type { Dependence } from '../solvers/solutions'
import type { Shuffled } from './importance'
import type { Responder } from './responder'

/** Candidates that differ in one parameter, from the simplest to the most flexible. They are fitted together. */
export interface Series {
  fixed: Params
  /** Null for a model without parameters, which has one value of no meaning. */
  parameter: string | null
  values: number[]
  /** The values are shares of something that each training set works out for itself. */
  relative?: boolean
  /** How many values are always tried; by default, all. The rest follow while the error still falls. */
  planned?: number
  /** A model whose error, on a coarse path of the same values, shows how much of this series is worth trying. */
  coarsePath?: ModelName
}

/** `tuning` only ranks candidates; `scored` predicts a held-out fold; `reported` is shown to the user. */
export type Purpose = 'tuning' | 'scored' | 'reported'

/** The table's size, for a default grid to follow. */
export interface Shape {
  rows: number
  terms: number
}

/** What all fits of one comparison share. */
export interface Setting {
  problem: Problem
  seed: number
  /** The blocks are in time order. */
  isOrdered: boolean
}

/** The blocks to learn from, and those that are only ever scored. */
export interface Blocks {
  training: number[]
  tested: number[]
}

/** The summed squared error, log loss or deviance of the response: on each tested block, for each candidate. */
export interface Trial {
  errors: Float64Array[]
  converged: boolean
}

/** Some rows of one chunk, the fits that predict them, and where each fit's η goes. */
export interface Segment<Fit> {
  rows: Rows
  fits: Fit[]
  outputs: Float64Array[]
}

type Unscored<Result> = Omit<
  Result,
  | keyof Score
  | 'name'
  | 'skipped'
  | 'params'
  | 'curve'
  | 'tiesWithBest'
  | 'predicted'
  | 'worst'
  | 'bands'
  | 'importance'
>

/** One candidate on all rows. */
export interface Report {
  /** What the run stores. */
  stored: Unscored<LinearResult> | Unscored<FlexibleResult>
  converged: boolean
  /** By term. */
  dependences?: Dependence[]
  separation?: { terms: number[]; complete: boolean }
  /** The intercept and each term, with null where it has no bound; and the mean loss on the training rows. */
  statistics?: { estimates: (number | null)[]; loss: number }
}

/** Tunes the splits of one training set more cheaply than on a set for each. */
export interface Shortcut {
  /** A curve that `isShown` must be right all along, and not only near its lowest point. */
  suits(problem: Problem, isShown: boolean): boolean
  prepare(
    table: Table,
    setting: Setting,
    blocks: number[],
    isShown: boolean,
  ): (model: Model, series: Series, splits: Blocks[]) => Trial[]
}

/** What a model's own file gives, whatever it learns from. */
export interface ModelBasics extends Omit<ModelDescription, 'kind' | 'takes'> {
  /** Models run in rising order of this, and each is shown as it finishes. Those with 0 share their training sets. */
  cost: number
  /** A model that bends, and whose every part can be drawn: of models that tie, it comes next after a straight line. */
  isReadable?: true
  takes(family: Family): boolean
  /** It runs in this one's place, on a target that the other cannot take. */
  standsInFor?: ModelName
  /** It takes part only if the rows are in time order. */
  needsTime?: true
  /** It cannot be fitted to as many columns as rows. */
  needsMoreRowsThanColumns?: true
  /** Further keys of its grid, whose values name columns. They are instructions, and not candidates to tune. */
  columnLists?: string[]
  /** Refuses such lists where this table cannot honour them. */
  checkColumns?(grid: ModelChoice['grid'], table: Table): void
  series(grid: ModelChoice['grid'], shape: Shape): Series[]
}

/**
 * All that validation asks of a model. `linearModel`, `pointModel` and `frameModel` make one from a learner. A `Set`
 * lives in the workspace; a `Fit` is plain data, which passes between threads.
 */
export interface Model<Set = unknown, Fit extends { converged: boolean } = { converged: boolean }> extends ModelBasics {
  kind: ModelDescription['kind']
  prepare(table: Table, setting: Setting, blocks: Blocks, purpose: Purpose): Set
  evaluate(set: Set, series: Series): Trial
  shortcut?: Shortcut
  /** The series' values, as they come out on this set. */
  valuesOn?(set: Set, series: Series): number[]
  /** `candidate` is a series of one. */
  fit(set: Set, candidate: Series): Fit
  predict(table: Table, design: Design, chunk: number, segments: Segment<Fit>[]): void
  /** By chunk: how unsure a fit is of each row of its tested block, for a model that can tell. */
  spreads?(fit: Fit): Float64Array[]
  /** How the loss on the set's tested block rises when a column is shuffled: for a model without coefficients. */
  shuffle?(set: Set, fit: Fit): Shuffled
  /** Fits the series' candidate at `index`. The first `pathLength` of them may be kept for a chart. */
  report(set: Set, series: Series, index: number, pathLength: number): Report
  /** A stored model, ready for new rows. */
  restore(comparison: Comparison, stored: ScoredModel): Responder
}

export function plannedLength({ planned, values }: Series): number {
  return planned ?? values.length
}

/** The part of a series from one candidate up to, but not including, another. */
export function stretchOf(series: Series, from: number, to: number): Series {
  return { ...series, values: series.values.slice(from, to) }
}

export function paramsOf({ fixed, parameter }: Series, values: number[]): Params[] {
  return values.map((value) => (parameter === null ? fixed : { [parameter]: value, ...fixed }))
}

/** The numbers that the user gave for a parameter, falling and each once; or else `defaults`. */
export function valuesFor(grid: ModelChoice['grid'], name: string, defaults: number[] = []): number[] {
  return [...new Set(grid[name]?.length ? grid[name].map(Number) : defaults)].sort((a, b) => b - a)
}

/** The same, rising: for a parameter that makes a model more flexible as it grows. */
export function risingValuesFor(grid: ModelChoice['grid'], name: string, defaults: number[]): number[] {
  return valuesFor(grid, name, defaults).reverse()
}
