import type { Response } from './comparison'
import type { Notice } from './notice'

/** One feature against the target. A figure that does not exist for it is null. */
export interface Correlation {
  name: string
  kind: 'number' | 'category'
  /** Rows where both it and the target are present. */
  n: number
  /** What the ranking sorts by: |r|, or η adjusted for the number of levels. */
  strength: number
  pearson: number | null
  pValue: number | null
  qValue: number | null
  fStatistic: number | null
  ciLow: number | null
  ciHigh: number | null
  spearman: number | null
  slope: number | null
  intercept: number | null
  eta: number | null
}

export interface Ranking {
  target: string
  response: Response
  rows: number
  /** Strongest first. `spearman` is null unless it was asked for: sorting every column is slow. */
  features: Correlation[]
  notices: Notice[]
}

export interface Scatter {
  kind: 'scatter'
  /** All `n` rows, or a seeded sample of them. */
  x: number[]
  y: number[]
}

export interface Box {
  level: string
  n: number
  mean: number
  /** The whiskers end at the last values within 1.5 interquartile ranges of the box. */
  low: number
  q1: number
  median: number
  q3: number
  high: number
}

export interface BoxPlots {
  kind: 'boxes'
  /** The most frequent levels, by rising median. */
  boxes: Box[]
  levelCount: number
}

export interface FeatureView {
  /** With `spearman`, without `qValue`. */
  correlation: Correlation
  picture: Scatter | BoxPlots
}

/** Correlations between number columns, ordered so that alike ones are neighbours. */
export interface HeatMap {
  names: string[]
  r: (number | null)[][]
}
