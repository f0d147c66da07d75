import type { ModelChoice, ModelDescription, ModelName, Params } from '@shared/comparison'
import type { Training } from '../design/training'
import type { Matrix } from '../linalg/workspace'

/** Candidates that differ in one parameter, from the simplest to the most flexible. Each starts from the one before. */
export interface Series {
  fixed: Params
  values: number[]
  /** The values are shares of something that each training set works out for itself. */
  relative: boolean
  /** How many values are always tried. The rest follow while the error still falls. */
  planned: number
  /** A model whose error, along the same values, shows how much of this series is worth trying. */
  scout?: ModelName
}

/** `tuning` only ranks candidates; `scored` predicts a held-out fold; `reported` is shown to the user. */
export type Purpose = 'tuning' | 'scored' | 'reported'

/** Design columns that an exact formula ties together, by position in the scaling. */
export interface Dependence {
  dropped: number
  others: number[]
}

export interface Solutions {
  /** A row for each candidate, in standardised units. It lives in the workspace. */
  coefficients: Matrix
  converged: boolean
  dependences?: Dependence[]
}

export interface Model extends ModelDescription {
  /** It cannot be fitted to as many columns as rows. */
  needsMoreRowsThanColumns?: true
  series(grid: ModelChoice['grid'], wide: boolean): Series[]
  /** Each candidate's parameters, as they come out on this training set. */
  params(training: Training, series: Series): Params[]
  fit(training: Training, series: Series, purpose: Purpose): Solutions
}

/** The part of a series from one candidate up to, but not including, another. */
export function stretchOf(series: Series, from: number, to: number): Series {
  return { ...series, values: series.values.slice(from, to) }
}
