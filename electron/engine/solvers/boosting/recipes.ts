// The two kinds of booster that are blended, and how many trees of each a fit can afford. Time is reckoned from the
// table's shape and never read from a clock, so that a seed gives one result.
import { sum } from '../../compute/arrays'
import type { Feature } from './features'
import { featuresPerTree, type Shape } from './grower'

export interface Recipe extends Shape {
  startsFromTrend: boolean
}

/** The first suits smooth effects, and the second thresholds and rare corners. */
export const RECIPES: Recipe[] = [
  { startsFromTrend: true, isSymmetric: true, leaves: 64, least: 0.05, ridge: 1, tries: 16, featureShare: 0.7 },
  { startsFromTrend: false, isSymmetric: false, leaves: 24, least: 2, ridge: 2, tries: 24, featureShare: 0.5 },
]

/** Keeps the stored model within 3 MB. */
const MOST_ROUNDS = 2500
const SECONDS = { least: 0.25, most: 2.5 }
const NANOSECONDS = { row: 5, value: 0.9, bin: 0.35, leaf: 300 }

/** What all the trees of one fit may take. */
export function secondsFor(rows: number, features: number): number {
  return Math.min(SECONDS.most, SECONDS.least + Math.sqrt(Math.max(0, rows * features - 20_000)) / 500)
}

export function affordableRounds(seconds: number, recipe: Recipe, rows: number, features: Feature[]): number {
  const { row, value, bin, leaf } = NANOSECONDS
  const seen = featuresPerTree(features.length, recipe)
  const bins = (seen * sum(features.map((feature) => feature.bins))) / (features.length || 1)
  const tree = rows * (row + value * seen) + recipe.leaves * (leaf + bin * bins)
  return Math.min(MOST_ROUNDS, Math.ceil((1e9 * seconds) / tree))
}

export function binsFor(rows: number): number {
  return Math.min(254, Math.max(32, Math.round(2.5 * Math.sqrt(rows))))
}
