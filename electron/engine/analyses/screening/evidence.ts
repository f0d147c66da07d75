// What a verdict rests on: how often the Lasso picks a column, and what the held-out error loses without it.
import { range } from '../../compute/arrays'
import { factorise } from '../../compute/kernels'
import { generatorFor, shuffle } from '../../compute/random'
import type { Table } from '../../compute/table'
import { copyOf, matrix, rowOf, scoped, zeros, type Vector } from '../../compute/workspace'
import type { Products } from '../../matrix/products'
import { SparseGram } from '../../matrix/sparse-gram'
import { leastSquaresOn, type LeastSquaresTraining, type Problem } from '../../matrix/training'
import { fitWithout, positionsByFeature } from '../../selection/subsets'
import { gramAmong, triangularFactor } from '../../solvers/factor'
import { solvePenalised } from '../../solvers/penalised'
import type { Factor } from '../../solvers/solutions'
import type { Split } from '../../validation/folds'

const HALVINGS = 25
/** Lets exact twins share a factorisation. */
const RIDGE = 1e-9

/** Each of some seeded ways to cut the blocks in two gives both its halves. */
export function halvesOf(blocks: number, seed: number): number[][] {
  const generator = generatorFor(seed)
  const halves = range(0, HALVINGS).flatMap(() => {
    const order = shuffle(Int32Array.from(range(0, blocks)), generator)
    return [order.subarray(0, blocks >> 1), order.subarray(blocks >> 1)].map((half) => [...half.sort()])
  })
  return [...new Map(halves.map((half) => [half.join(), half])).values()]
}

function lassoAt({ products, rows }: LeastSquaresTraining, penalty: number): Float64Array {
  return rowOf(solvePenalised(products, rows, [penalty], 1, false).coefficients, 0)
}

/**
 * The features that the Lasso picks on some blocks. Its penalty is `share` of the largest, but no more than it takes
 * to keep out errors of size `noise`: on many rows, that share would also shut out small links that are real.
 */
export function pickFeatures(
  table: Table,
  { problem, share, noise }: { problem: Problem; share: number; noise: number },
  blocks: number[],
): number[] {
  const training = leastSquaresOn(table, problem, blocks)
  const { products, scaling } = training
  if (!products.size) return []
  const chance = (noise / scaling.targetSd) * Math.sqrt(Math.max(4, Math.log(products.size)) / scaling.rows)
  const coefficients = lassoAt(training, Math.min(share * training.topGradient, chance))
  return [...positionsByFeature(problem.design, scaling)].flatMap(([feature, own]) =>
    own.some((position) => coefficients[position]) ? feature : [],
  )
}

/** Moves the active coefficients to the best fit in which those at `dropped` are 0: b − G⁻¹E(EᵀG⁻¹E)⁻¹Eᵀb. */
function refitWithout(factor: Factor, weights: Float64Array, dropped: number[]): void {
  const size = weights.length
  const inner = matrix(dropped.length, dropped.length)
  dropped.forEach((i, a) =>
    scoped(() => {
      const column = factor.solve(zeros(size).fill(1, i, i + 1))
      rowOf(inner, a).set(dropped.map((j) => column[j]))
    }),
  )
  factorise(inner, inner.rows, 0, Infinity)
  const pulls = triangularFactor(inner, inner.rows).solve(copyOf(dropped.map((i) => weights[i])))
  const move = zeros(size)
  dropped.forEach((i, a) => (move[i] = pulls[a]))
  factor.solve(move).forEach((step, i) => (weights[i] -= step))
}

/** Writes the fit without some of the `active` terms, which are given by their place among those. */
function refitter(
  products: Products,
  fitted: Float64Array,
  active: number[],
): (dropped: number[], out: Vector) => void {
  const triangle = gramAmong(products, active)
  for (const i of active.keys()) rowOf(triangle, i)[i] += RIDGE
  factorise(triangle, active.length, RIDGE / 2, Math.sqrt(RIDGE))
  return (dropped, out) => {
    const weights = Float64Array.from(active, (position) => fitted[position])
    scoped(() => refitWithout(triangularFactor(triangle, active.length), weights, dropped))
    active.forEach((position, i) => (out[position] = weights[i]))
  }
}

/** How much the tested block's summed squared error rises when each set of features leaves the Lasso's model. */
export function tryWithout(
  table: Table,
  { problem, share, sets }: { problem: Problem; share: number; sets: number[][] },
  { training: blocks, tested }: Split,
): Float64Array {
  const training = leastSquaresOn(table, problem, blocks, [tested])
  const { products, scaling } = training
  const rises = new Float64Array(sets.length)
  if (!products.size) return rises
  const penalty = share * training.topGradient
  const fitted = lassoAt(training, penalty)
  const active = range(0, products.size).filter((position) => fitted[position])
  const byFeature = Map.groupBy(active.keys(), (i) => problem.design.featureOfTerm[scaling.terms[active[i]]])
  const trials = sets
    .map((features, set) => ({ set, dropped: features.flatMap((feature) => byFeature.get(feature) ?? []) }))
    .filter(({ dropped }) => dropped.length)
  const coefficients = matrix(trials.length + 1, products.size, zeros)
  rowOf(coefficients, trials.length).set(fitted)
  if (products instanceof SparseGram) {
    const positions = positionsByFeature(problem.design, scaling)
    const excludedBy = (set: number): number[] => sets[set].flatMap((feature) => positions.get(feature) ?? [])
    trials.forEach(({ set }, trial) => fitWithout(products, excludedBy(set), penalty, rowOf(coefficients, trial)))
  } else {
    const refit = refitter(products, fitted, active)
    trials.forEach(({ dropped }, trial) => refit(dropped, rowOf(coefficients, trial)))
  }
  const [losses] = training.losses({ coefficients })
  trials.forEach(({ set }, trial) => (rises[set] = losses[trial] - losses[trials.length]))
  return rises
}
