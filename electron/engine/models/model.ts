import type { ModelChoice, ModelDescription, ModelName, Params } from '@shared/comparison'
import type { Matrix, Vector } from '../compute/workspace'
import type { Training } from '../matrix/training'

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
  /** A model whose error, along the same values, shows how much of this series is worth trying. */
  scout?: ModelName
}

/** `tuning` only ranks candidates; `scored` predicts a held-out fold; `reported` is shown to the user. */
export type Purpose = 'tuning' | 'scored' | 'reported'

/** The table's size, for a default grid to follow. */
export interface Shape {
  rows: number
  terms: number
}

interface Common extends ModelDescription {
  /** Models run in rising order of this, and each is shown as it finishes. Those with 0 share their passes. */
  cost: number
  series(grid: ModelChoice['grid'], shape: Shape): Series[]
}

/** Design columns that an exact formula ties together, by position in the scaling. */
export interface Dependence {
  dropped: number
  others: number[]
}

/** What an unpenalised fit's standard errors follow from. */
export interface Information {
  /** The Cholesky factor of the terms' weighted covariances. A term that was left out has an infinite pivot. */
  factor: Matrix
  /** The terms' weighted means, and the mean weight. For OLS, none and 1. */
  centre: Vector | null
  weight: number
  /** The mean squared residual, or the mean log loss. */
  loss: number
}

export interface Solutions {
  /** A row for each candidate, in standardised units. It lives in the workspace. */
  coefficients: Matrix
  /** For a yes/no target: each candidate's log-odds at the terms' means. */
  intercepts?: number[]
  converged: boolean
  dependences?: Dependence[]
  information?: Information
  /** Terms whose coefficients grow without end, strongest first. `complete`: they tell every row's outcome. */
  separation?: { positions: number[]; complete: boolean }
}

export interface LinearModel extends Common {
  kind: 'linear'
  /** It cannot be fitted to as many columns as rows. */
  needsMoreRowsThanColumns?: true
  /** A series' values as they come out on this training set. */
  absolute?(training: Training, series: Series): number[]
  fit(training: Training, series: Series, purpose: Purpose): Solutions
}

/** Standardised rows and their standardised target, in the workspace. Here each row of `points` is a row of the table. */
export interface Points {
  points: Matrix
  target: Vector
}

/** All that a fitted flexible model has learned. It is saved, so its arrays must not be the workspace's. */
export type State = Record<string, Float64Array>

export interface FlexibleModel extends Common {
  kind: 'flexible'
  /** With more training rows than this, it learns from a seeded sample of them. */
  mostRows(purpose: Purpose, terms: number): number
  /** A state for each candidate. */
  fit(training: Points, series: Series, purpose: Purpose, seed: number): State[]
  /** For each state of one `fit`, a prediction for each point. */
  predict(states: State[], points: Matrix): Float64Array[]
  /** The same for one state, on versions of `points` that differ from them only at some positions, but quicker. */
  predictorNear?(state: State, points: Matrix): (changed: Matrix, positions: number[]) => Float64Array
  /** The positions of the inputs that a state's predictions depend on; by default, all. */
  inputsUsed?(state: State): number[]
  /** False if its solver ran out of steps. */
  hasConverged?(state: State): boolean
}

export type Model = LinearModel | FlexibleModel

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
