import type { Response } from './comparison'
import type { Notice } from './notice'
import type { RowSplit } from './split'

/** One feature against the target. A figure that does not exist for it is null. */
export interface Correlation {
  name: string
  kind: 'number' | 'category'
  /** Rows where both it and the target are present. A category's blanks are a level, and count. */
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

/** A link that a straight line misses. */
export interface Curve {
  /** What bins of the feature add to its straight line's R². */
  gain: number
  /** It also stands out among all the columns that were tried, and when repeated rows count as one. */
  beyondLuck: boolean
  shape: 'peak' | 'dip' | 'bend'
  /** Where it turns. */
  at: number | null
  /** The column to add, if either would help. */
  remedy: 'square' | 'log' | null
  /** The table already has a column worked out from this one, or this is such a column. */
  treated: boolean
  /** The bend to draw: the remedy's fit if that follows the bins well, else their means. */
  points: [x: number, y: number][]
}

/** The few extreme rows that make a correlation, or hide one, and the correlation `without` them. */
export interface OddRows {
  rows: { row: number; x: number; y: number }[]
  without: number
}

/** A link between the target and whether a number is blank. */
export interface TellingBlanks {
  /** Its |r|. */
  strength: number
  /** The target's mean where the number is blank, and elsewhere. */
  blank: number
  others: number
}

export interface RankedFeature extends Correlation {
  /** Only if they are beyond luck. The column then is too, and has the larger of the two strengths. */
  blanks: TellingBlanks | null
  /** The luck line for a column with this many rows. */
  luck: number
  beyondLuck: boolean
  /** For a number column, when control columns were given. */
  partial: number | null
  curve: Curve | null
  odd: OddRows | null
}

export interface Ranking {
  target: string
  response: Response
  /** What the luck line, the p-values and the intervals allow for. */
  split: RowSplit
  rows: number
  /** Strongest first. `spearman` is null unless it was asked for: sorting every column is slow. */
  features: RankedFeature[]
  /** What the strongest of all features reaches one time in twenty by luck. In groups or in time, the middle column's line. */
  luckLine: number
  /** Groups of columns that measure one thing, each strongest first. */
  twins: string[][]
  /** The rows that curves and twins, and Spearman's correlations, come from: all, or a seeded sample. */
  sampled: { checks: number; spearman: number }
  notices: Notice[]
}

/** Two columns whose effects on the target depend on each other. `share` is of the variance of all effects. */
export interface StrongestPair {
  feature: string
  by: string
  share: number
  /** `feature` is a number. */
  canBeDrawn: boolean
}

/** The rows with one level, or one range of values, of another column: a sample of them, and their means in bins. */
export interface ColouredGroup {
  label: string | [from: number, to: number]
  rows: number
  x: number[]
  y: number[]
  means: [number, number][]
}

export interface Scatter {
  kind: 'scatter'
  /** All `n` rows, or a seeded sample of them. */
  x: number[]
  y: number[]
  weights?: number[]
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

/** For a yes/no target: the share of yeses in bins of a number column. */
export interface Rates {
  kind: 'rates'
  points: { x: number; from: number; to: number; n: number; share: number }[]
}

/** The same for a category: its most frequent levels, by rising share. */
export interface Shares {
  kind: 'shares'
  levels: { level: string; n: number; share: number }[]
  levelCount: number
}

/** A link while another column is held fixed. */
export interface HeldFixed {
  control: string
  /** Null when the control leaves nothing of the feature, or of the target. */
  partial: number | null
  pValue: number | null
  n: number
  /** What is left of both. */
  picture: Scatter
}

export interface FeatureView {
  /** With `spearman`, without `qValue`. */
  correlation: Correlation
  picture: Scatter | BoxPlots | Rates | Shares
}

/** Correlations between number columns, ordered so that alike ones are neighbours. */
export interface HeatMap {
  names: string[]
  r: (number | null)[][]
}
