// Permutation importance: how much a model's held-out loss rises when one column is shuffled between the rows.
import type { FlexibleResult } from '@shared/comparison'
import { range, sum } from '../compute/arrays'
import { pool } from '../compute/pooling'
import { generatorFor, shuffle } from '../compute/random'
import { scoped } from '../compute/workspace'
import type { Family, Observed } from '../families/family'
import type { Design } from '../matrix/design'
import { strongestFeatures } from '../matrix/scaling'
import type { Setting } from './model'

/** The most columns that are shuffled in a fold, or listed. */
const MOST_SHUFFLED = 100
/** Each shuffle costs a prediction from every input, so a very wide table has fewer of them. */
const SHUFFLED_INPUTS = 200_000
/** Over all folds: the held-out rows that rank candidates, and those that measure importance. */
export const TESTED_ROWS = { tuning: 4000, scored: 1000 }

/** One fold's held-out loss, and its rise for each feature that was shuffled: by its position, or its column's name. */
export interface Shuffled {
  error: number
  rises: Map<number | string, number>
}

/** All features, or when they are many, those in use that are strongest on the training rows. */
function featuresToShuffle(used: Map<number, number[]>, design: Design, blocks: number[]): Map<number, number[]> {
  const most = Math.min(MOST_SHUFFLED, Math.ceil(SHUFFLED_INPUTS / sum([...used.values()].map(({ length }) => length))))
  const features =
    design.features.length > most && used.size <= most ? [...used.keys()] : strongestFeatures(design, blocks, most)
  return new Map(features.map((feature) => [feature, used.get(feature) ?? []]))
}

/** A held-out sample whose inputs can be shuffled. */
export interface ShuffledSample {
  rows: number
  /** The positions of the inputs that the model uses, by feature: a category's levels move together. */
  used: Map<number, number[]>
  /** Gives a row another's original values of some inputs. */
  move(row: number, from: number, positions: number[]): void
  /** The mean loss, now that the inputs at `changed` have moved. */
  loss(changed: number[]): number
}

export function shuffleFeatures(
  { problem, seed }: Setting,
  blocks: number[],
  { rows, used, move, loss }: ShuffledSample,
): Shuffled {
  const generator = generatorFor(seed)
  const error = scoped(() => loss([]))
  const order = Int32Array.from(range(0, rows))
  const rises = [...featuresToShuffle(used, problem.design, blocks)].map(([feature, positions]): [number, number] => {
    const takeFrom = (ahead: number): void => order.forEach((row, i) => move(row, order[(i + ahead) % rows], positions))
    if (!positions.length) return [feature, 0]
    // Each row takes the next one's values, so that none keeps its own, however small the fold.
    shuffle(order, generator)
    takeFrom(1)
    const rise = scoped(() => loss(positions)) - error
    takeFrom(0)
    return [feature, rise]
  })
  return { error, rises: new Map(rises) }
}

/** The weighted mean of the loss that users are shown, for some η. */
export function meanLoss(family: Family, etas: Float64Array, { target, weights }: Observed): number {
  let total = 0
  for (let i = 0; i < target.length; i++) total += (weights?.[i] ?? 1) * family.loss(etas[i], target[i])
  return (family.lossScale * total) / (weights ? sum(weights) : target.length)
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
      return { column: typeof feature === 'string' ? feature : nameOf(feature), rise: mean, se }
    })
    .sort((a, b) => b.rise - a.rise)
    .slice(0, MOST_SHUFFLED)
}
