// Near a good fit, a likelihood is close to weighted least squares. So one pass over a training set gives sums for each
// of its blocks, from which all of its own splits can be tuned as an amount's are.
import { sum } from '../compute/arrays'
import { addScaled, copy, dot } from '../compute/kernels'
import { floats, integers, scoped, zeros, type Vector } from '../compute/workspace'
import type { LevelRows } from '../matrix/gram'
import type { Run } from '../matrix/layout'
import { lengthOf } from '../matrix/slots'
import { gramFor, needsRows } from '../matrix/sparse-gram'
import type { Likelihood, LikelihoodTraining, Quadratic } from '../matrix/training'
import { Newton } from './newton'
import { LikelihoodPath } from './penalised-likelihood'

const PILOT_ROUNDS = 3
const LARGEST_PILOT_PENALTY = 1e3
/** The step in η of a finite difference. */
const NUDGE = 1e-4

/** Ridge at Hoerl and Kennard's penalty: the noise of a coefficient over their mean square. */
function pilotFit(likelihood: Likelihood): Newton {
  const {
    family,
    matrix: { size, rows },
  } = likelihood
  const path = new LikelihoodPath(likelihood, 0)
  const { newton } = path
  for (let round = 0, squares = 1; round < PILOT_ROUNDS; round++) {
    const dispersion = family.hasDispersion ? 2 * newton.loss : 1
    path.solve(Math.min(LARGEST_PILOT_PENALTY, (dispersion * size) / rows / squares || 0), 'passing')
    squares = dot(newton.next.coefficients, newton.next.coefficients)
  }
  return newton
}

export interface Expansion {
  /** The quadratic problem on some blocks, which is scored on others. */
  on(blocks: readonly number[], tested: readonly number[]): Quadratic
  /**
   * How much more a fit loses on held-out rows than the expansion says, as a factor on its optimism. That goes with the
   * inverse of the curvature, which the expansion holds fixed, though it falls as a fit grows sharper.
   */
  inflation(coefficients: Vector): number
}

/** The gradient, in the coefficients, of the logarithm of the mean curvature. The intercept follows them. */
function curvatureSlopes(likelihood: Likelihood, scores: Vector, intercept: number, curvatures: Vector): Vector {
  const { family, matrix: terms } = likelihood
  const slopes = floats(terms.size)
  return scoped(() => {
    const nudged = { residuals: floats(terms.rows), curvatures: floats(terms.rows) }
    family.derivatives(nudged, likelihood, scores, intercept + NUDGE)
    addScaled(nudged.curvatures, curvatures, -sum(nudged.curvatures) / sum(curvatures))
    return terms.transposeTimes(nudged.curvatures, 1 / NUDGE / sum(curvatures), slopes)
  })
}

/** `runs` gives the rows of each of the training set's blocks. */
export function expand(training: LikelihoodTraining, runs: Map<number, Run[]>): Expansion {
  const { likelihood, penaltyUnit, topGradient } = training
  const { family, matrix: terms, target, weights, weightScale } = likelihood
  const { basis, levels, rows, size } = terms
  const { slots } = basis
  const [scores, working, curvatures] = [floats(rows), floats(rows), floats(rows)]
  const origin = floats(size)
  const intercept = scoped(() => {
    const pilot = pilotFit(likelihood)
    copy(scores, pilot.scores)
    copy(origin, pilot.coefficients)
    return pilot.intercept
  })
  family.derivatives({ residuals: working, curvatures }, likelihood, scores, intercept)
  const slopes = curvatureSlopes(likelihood, scores, intercept, curvatures)
  const byBlock = new Map(
    [...runs].map(([block, own]) => {
      // The working response's own squares can be huge, and mean nothing: this makes the loss at the pilot the true one.
      let square = 0
      for (const [from, to] of own)
        for (let i = from; i < to; i++) {
          square += 2 * (weights?.[i] ?? 1) * family.loss(intercept + scores[i], target[i])
          square += scores[i] * (2 * working[i] + curvatures[i] * scores[i])
          working[i] = scores[i] + working[i] / curvatures[i]
        }
      const sums = terms.weightedSums(floats(lengthOf(slots)), curvatures, working, own)
      sums[slots.rowStarts[slots.target] + slots.target] = square
      return [block, sums]
    }),
  )
  const runsIn = (blocks: readonly number[]): Run[] => blocks.flatMap((block) => runs.get(block) ?? [])
  const countIn = (blocks: readonly number[]): number => sum(runsIn(blocks).map(([from, to]) => to - from))
  const addUp = (blocks: readonly number[]): Vector => {
    const total = zeros(lengthOf(slots))
    for (const [block, sums] of byBlock) if (blocks.includes(block)) addScaled(total, sums, 1)
    return total
  }
  const rowsIn = (blocks: readonly number[]): LevelRows | null => {
    if (!needsRows(slots)) return null
    const width = slots.categories.length
    const own = { levels: integers(countIn(blocks) * width), weights: floats(countIn(blocks)) }
    runsIn(blocks).reduce((at, [from, to]) => {
      own.levels.set(levels.subarray(from * width, to * width), at * width)
      own.weights.set(curvatures.subarray(from, to), at)
      return at + to - from
    }, 0)
    return own
  }

  const on: Expansion['on'] = (blocks, tested) => {
    const [gram, sums] = [gramFor(basis, rowsIn(blocks)), addUp(blocks)]
    const moves = terms.centring(sums, floats(size + 1))
    gram.load(sums, moves, 1 / countIn(blocks))
    const scorers = tested.map((block) => gram.scorerOn(addUp([block]), moves, rowsIn([block])))
    const scale = family.lossScale / 2 / weightScale
    return {
      products: gram,
      rows: countIn(blocks),
      penaltyUnit,
      topGradient,
      losses: ({ coefficients }) => scorers.map((score) => score(coefficients).map((squares) => squares * scale)),
    }
  }
  return { on, inflation: (coefficients) => Math.exp(dot(slopes, origin) - dot(slopes, coefficients)) }
}
