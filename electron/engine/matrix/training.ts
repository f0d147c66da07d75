// What a linear model learns from. All of it lives in the workspace.
import type { RowSplit } from '@shared/split'
import { largestSize, sum } from '../compute/arrays'
import type { Table } from '../compute/table'
import {
  addressOf,
  assembly,
  clear,
  copyOfIntegers,
  floats,
  integers,
  part,
  rowOf,
  scoped,
  zeros,
  type Matrix,
  type Vector,
} from '../compute/workspace'
import { families } from '../families'
import { amount } from '../families/amount'
import type { Family, Observed } from '../families/family'
import type { CrossProducts } from './cross-products'
import type { Dating } from './dating'
import type { Design } from './design'
import { DesignMatrix, designMatrixOn } from './design-matrix'
import type { LevelRows } from './gram'
import { rowsOf } from './layout'
import { visitPanels, weigh, wholePanel } from './panels'
import type { Products } from './products'
import { rowProducts } from './row-products'
import { narrow, scalingFor, type Scaling } from './scaling'
import { categoriesAmong, fillLevels, lengthOf, type Slots } from './slots'
import { gramFor, needsRows } from './sparse-gram'
import { momentsOf } from './summaries'

/** All that a thread needs to build any training set. */
export interface Problem {
  /** Set if the rows are in groups or in time. */
  split?: RowSplit
  /** Set if a model follows the rows in time. */
  dating?: Dating
  design: Design
  /** Null for a wide design, which is fitted from its rows. */
  sums: CrossProducts | null
  top: number | null
}

/** Fitted models: a row of standardised coefficients for each, and for a likelihood, η at the terms' means. */
export interface Candidates {
  coefficients: Matrix
  intercepts?: number[]
}

export interface Objective {
  rows: number
  /** The s of the penalties. */
  penaltyUnit: number
  /** The smallest l1 that zeroes every coefficient. */
  topGradient: number
  /** The summed squared error, log loss or deviance of the response: on each tested block, for each candidate. */
  losses(candidates: Candidates): Float64Array[]
}

/** The objective ½bᵀGb − cᵀb. */
export interface Quadratic extends Objective {
  products: Products
}

export interface LeastSquaresTraining extends Quadratic {
  scaling: Scaling
  /**
   * The standardised rows, a few at a time: all terms or those at `positions`, and then the target. Each is times
   * the root of its weight, which `roots` gives.
   */
  visitRows(visit: (panel: Matrix, roots: Vector) => void, positions?: readonly number[]): void
}

/** The mean of a family's loss over some rows. Their `weights` are scaled so that the curvature is near 1. */
export interface Likelihood extends Observed<Vector> {
  family: Family
  matrix: DesignMatrix
  /** The summed `lossOffset`. */
  offset: number
  /** What the rows' own weights were multiplied by. */
  weightScale: number
}

export interface LikelihoodTraining extends Objective {
  scaling: Scaling
  likelihood: Likelihood
}

/** The same rows and sums, with the response taken as an amount: what selection and screening work from. */
export function asLeastSquares(problem: Problem): Problem {
  return families[problem.design.family].isQuadratic
    ? problem
    : { ...problem, design: { ...problem.design, family: amount.kind } }
}

function offsetOf({ lossOffset }: Family, { target, weights }: Observed): number {
  return lossOffset ? target.reduce((total, response, i) => total + (weights?.[i] ?? 1) * lossOffset(response), 0) : 0
}

/** Scores candidates on a block's own rows. */
function rowScorer(
  table: Table,
  design: Design,
  scaling: Scaling,
  block: number,
): (candidates: Candidates) => Float64Array {
  const family = families[design.family]
  const { matrix, ...rows } = designMatrixOn(table, design, scaling, [block])
  for (let i = 0; i < matrix.rows; i++) rows.target[i] = (rows.target[i] - scaling.targetMean) / scaling.targetSd
  const [scores, scratch] = [floats(matrix.rows), { residuals: floats(matrix.rows), curvatures: floats(matrix.rows) }]
  const [offset, scale] = [offsetOf(family, rows), family.lossScale * scaling.targetSd ** 2]
  return ({ coefficients, intercepts }) =>
    Float64Array.from({ length: coefficients.rows }, (_, i) => {
      matrix.times(rowOf(coefficients, i), scores)
      return scale * (offset + family.derivatives(scratch, rows, scores, intercepts?.[i] ?? 0, true))
    })
}

/** Some blocks' sums as one, with the target centred on `targetMean` and no longer on each block's own. */
function addUp(
  total: Vector,
  { slots, blocks: byBlock }: CrossProducts,
  blocks: readonly number[],
  targetMean: number,
): Vector {
  clear(total)
  scoped(() => {
    const [next, rowStarts] = [floats(total.length), copyOfIntegers(slots.rowStarts)]
    for (const block of blocks) {
      next.set(byBlock[block])
      const move = slots.targetShifts[block] - targetMean
      assembly.addBlockSums(
        addressOf(total),
        addressOf(next),
        addressOf(rowStarts),
        slots.count,
        slots.target,
        slots.ones,
        move,
      )
    }
  })
  return total
}

function levelRowsOn(table: Table, { layout, groups }: Design, slots: Slots, blocks: readonly number[]): LevelRows {
  const categories = categoriesAmong(groups)
  const chunks = table.chunkSizes.map((_, chunk) => rowsOf(layout, chunk, blocks))
  const weights = floats(sum(chunks.map(({ offsets }) => offsets.length))).fill(1)
  const levels = integers(weights.length * categories.length)
  chunks.reduce((at, rows, chunk) => {
    fillLevels(levels.subarray(at * categories.length), table, slots, categories, chunk, rows.offsets)
    if (rows.weights) weights.set(rows.weights, at)
    return at + rows.offsets.length
  }, 0)
  return { levels, weights }
}

type Scorer = (candidates: Candidates) => Float64Array

/** A stored term u, with companion o, is centred and filled by u + d·o, where d is its shift less the training mean. */
function fromSums(
  table: Table,
  design: Design,
  sums: CrossProducts,
  scaling: Scaling,
  blocks: readonly number[],
): { products: Products; scorerOf(block: number): Scorer } {
  const { slots } = sums
  const size = scaling.terms.length
  const [own, presence, moves, scales] = [integers(size + 1), integers(size + 1), zeros(size + 1), floats(size + 1)]
  scaling.terms.forEach((term, j) => {
    own[j] = slots.ofTerm[term]
    presence[j] = slots.presence[term]
    moves[j] = slots.shifts[term] - scaling.means[j]
    scales[j] = 1 / scaling.sds[j]
  })
  ;[own[size], presence[size], scales[size]] = [slots.target, slots.ones, 1 / scaling.targetSd]
  const rowsOn = (included: readonly number[]): LevelRows | null =>
    needsRows(slots) ? levelRowsOn(table, design, slots, included) : null
  const total = floats(lengthOf(slots))
  const gram = gramFor({ slots, own, presence, scales }, rowsOn(blocks))
  gram.load(addUp(total, sums, blocks, scaling.targetMean), moves, 1 / scaling.weight)
  return {
    products: gram,
    scorerOf(block) {
      const { layout } = design
      const rowValues = (layout.targets.length / layout.blocks) * (slots.dense + 2 * slots.categories.length)
      if (slots.isSparse && rowValues < lengthOf(slots)) return rowScorer(table, design, scaling, block)
      const score = gram.scorerOn(addUp(total, sums, [block], scaling.targetMean), moves, rowsOn([block]))
      return ({ coefficients }) => score(coefficients).map((squares) => squares * scaling.targetSd ** 2)
    },
  }
}

function fromRows(
  table: Table,
  design: Design,
  scaling: Scaling,
  blocks: readonly number[],
): { products: Products; scorerOf(block: number): Scorer } {
  const { panel, weights } = wholePanel(table, design, scaling, blocks)
  if (weights) weigh(panel, weights, scaling.rows / scaling.weight)
  return {
    products: rowProducts(part(panel, 0, panel.rows - 1), rowOf(panel, panel.rows - 1)),
    scorerOf: (block) => rowScorer(table, design, scaling, block),
  }
}

/** Trains on `blocks`, for a quadratic family. The `tested` blocks are only ever scored. */
export function leastSquaresOn(
  table: Table,
  { design, sums, top }: Problem,
  blocks: readonly number[],
  tested: readonly number[] = [],
): LeastSquaresTraining {
  const scaling = scalingFor(design, blocks, top)
  const { products, scorerOf } = sums
    ? fromSums(table, design, sums, scaling, blocks)
    : fromRows(table, design, scaling, blocks)
  const scorers = tested.map(scorerOf)
  return {
    scaling,
    products,
    rows: scaling.rows,
    penaltyUnit: scaling.targetSd,
    topGradient: largestSize(products.correlations),
    losses: (candidates) => scorers.map((score) => score(candidates)),
    visitRows: (visit, positions) =>
      visitPanels(table, design, positions ? narrow(scaling, positions) : scaling, blocks, (panel, weights) =>
        visit(panel, weights ? weigh(panel, weights, scaling.rows / scaling.weight) : floats(panel.columns).fill(1)),
      ),
  }
}

/** The same for any other family, whose loss no sums can stand for. */
export function likelihoodOn(
  table: Table,
  { design, top }: Problem,
  blocks: readonly number[],
  tested: readonly number[] = [],
): LikelihoodTraining {
  const family = families[design.family]
  const scaling = scalingFor(design, blocks, top)
  const { rows, weight, penaltyUnit } = scaling
  const { matrix, target, weights: own } = designMatrixOn(table, design, scaling, blocks)
  const weightScale = rows / weight / penaltyUnit
  const weights = own || weightScale !== 1 ? (own ?? floats(rows).fill(1)) : null
  for (let i = 0; weights && i < rows; i++) weights[i] *= weightScale
  const topGradient = scoped(() => {
    const { meanX } = momentsOf(design.summaries, design.target.cell, blocks)
    const out = { residuals: floats(rows), curvatures: floats(rows) }
    family.derivatives(out, { target, weights }, zeros(rows), family.link(meanX))
    return largestSize(matrix.transposeTimes(out.residuals, 1 / rows, floats(matrix.size)))
  })
  const scorers = tested.map((block) => rowScorer(table, design, scaling, block))
  return {
    scaling,
    rows,
    penaltyUnit,
    topGradient,
    likelihood: { family, matrix, target, weights, weightScale, offset: offsetOf(family, { target, weights }) },
    losses: (candidates) => scorers.map((score) => score(candidates)),
  }
}
