// Permutation importance: how much a model's held-out error rises when one column is shuffled between the rows.
import type { FlexibleResult } from '@shared/comparison'
import { generatorFor, shuffle } from '../compute/random'
import { scoped, type Matrix } from '../compute/workspace'
import { pool } from './pooling'

/** The most columns that are shuffled in a fold, or listed. */
export const MOST_SHUFFLED = 100

/** One fold's held-out error, and its rise for each feature that was shuffled. */
export interface Shuffled {
  error: number
  rises: Map<number, number>
}

/** `features` gives each one's positions among the inputs: a category's levels move together. */
export function shuffleFeatures(
  points: Matrix,
  features: Map<number, number[]>,
  errorOn: (points: Matrix, changed: number[]) => number,
  seed: number,
): Shuffled {
  const { data, stride, rows: count } = points
  const original = data.slice()
  const generator = generatorFor(seed)
  const error = scoped(() => errorOn(points, []))
  const order = Int32Array.from({ length: count }, (_, row) => row)
  const rises = [...features].map(([feature, positions]): [number, number] => {
    const takeFrom = (ahead: number): void => {
      for (let i = 0; i < count; i++)
        for (const j of positions) data[order[i] * stride + j] = original[order[(i + ahead) % count] * stride + j]
    }
    if (!positions.length) return [feature, 0]
    // Each row takes the next one's values, so that none keeps its own, however small the fold.
    shuffle(order, generator)
    takeFrom(1)
    const rise = scoped(() => errorOn(points, positions)) - error
    takeFrom(0)
    return [feature, rise]
  })
  return { error, rises: new Map(rises) }
}

/** A feature counts as no rise in a fold that did not shuffle it. */
export function importanceOver(
  folds: Shuffled[],
  sizes: number[],
  nameOf: (feature: number) => string,
): FlexibleResult['importance'] {
  const error =
    pool(
      folds.map((fold) => fold.error),
      sizes,
    ).mean || 1
  return [...new Set(folds.flatMap(({ rises }) => [...rises.keys()]))]
    .map((feature) => {
      const { mean, se } = pool(
        folds.map(({ rises }) => (rises.get(feature) ?? 0) / error),
        sizes,
      )
      return { column: nameOf(feature), rise: mean, se }
    })
    .sort((a, b) => b.rise - a.rise)
    .slice(0, MOST_SHUFFLED)
}
