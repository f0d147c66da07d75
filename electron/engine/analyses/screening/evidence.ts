// What a verdict rests on: how often the Lasso picks a column, and what the held-out error loses without it.
import { largestSize, range } from '../../compute/arrays'
import { factorise, solveLower, solveUpper } from '../../compute/kernels'
import { generatorFor, shuffle } from '../../compute/random'
import type { Table } from '../../compute/table'
import { copyOf, matrix, rowOf, scoped, zeros, type Matrix, type Vector } from '../../compute/workspace'
import { leastSquaresOn, type LeastSquaresTraining, type Problem } from '../../matrix/training'
import { positionsByFeature } from '../../selection/subsets'
import { gramAmong } from '../../solvers/factor'
import { solvePenalised } from '../../solvers/penalised'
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
  const coefficients = lassoAt(training, Math.min(share * largestSize(products.correlations), chance))
  return [...positionsByFeature(problem.design, scaling)].flatMap(([feature, own]) =>
    own.some((position) => coefficients[position]) ? feature : [],
  )
}

function solve(factor: Matrix, x: Vector): Vector {
  solveLower(factor, factor.rows, x)
  solveUpper(factor, factor.rows, x)
  return x
}

/** Moves the active coefficients to the best fit in which those at `dropped` are 0: b − G⁻¹E(EᵀG⁻¹E)⁻¹Eᵀb. */
function refitWithout(factor: Matrix, weights: Float64Array, dropped: number[]): void {
  const inner = matrix(dropped.length, dropped.length)
  dropped.forEach((i, a) =>
    scoped(() => {
      const column = solve(factor, zeros(factor.rows).fill(1, i, i + 1))
      rowOf(inner, a).set(dropped.map((j) => column[j]))
    }),
  )
  factorise(inner, inner.rows, 0, Infinity)
  const [pulls, move] = [solve(inner, copyOf(dropped.map((i) => weights[i]))), zeros(factor.rows)]
  dropped.forEach((i, a) => (move[i] = pulls[a]))
  solve(factor, move).forEach((step, i) => (weights[i] -= step))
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
  const fitted = lassoAt(training, share * largestSize(products.correlations))
  const active = range(0, products.size).filter((position) => fitted[position])
  const byFeature = Map.groupBy(active.keys(), (i) => problem.design.featureOfTerm[scaling.terms[active[i]]])
  const trials = sets
    .map((features, set) => ({ set, dropped: features.flatMap((feature) => byFeature.get(feature) ?? []) }))
    .filter(({ dropped }) => dropped.length)
  const factor = gramAmong(products, active)
  for (const i of active.keys()) rowOf(factor, i)[i] += RIDGE
  factorise(factor, factor.rows, RIDGE / 2, Math.sqrt(RIDGE))
  const coefficients = matrix(trials.length + 1, products.size, zeros)
  rowOf(coefficients, trials.length).set(fitted)
  trials.forEach(({ dropped }, trial) => {
    const [weights, row] = [Float64Array.from(active, (position) => fitted[position]), rowOf(coefficients, trial)]
    scoped(() => refitWithout(factor, weights, dropped))
    active.forEach((position, i) => (row[position] = weights[i]))
  })
  const [losses] = training.losses({ coefficients })
  trials.forEach(({ set }, trial) => (rises[set] = losses[trial] - losses[trials.length]))
  return rises
}
