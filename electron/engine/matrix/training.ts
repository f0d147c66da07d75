import { addScaled, addSparseRows, dot } from '../compute/kernels'
import type { Table } from '../compute/table'
import { clear, floats, part, rowOf, type Matrix, type Vector } from '../compute/workspace'
import { yesNo } from '../families/yes-no'
import type { Solutions } from '../models/model'
import type { CrossProducts } from './cross-products'
import type { Design } from './design'
import { visitPanels, wholePanel } from './panels'
import type { Products } from './products'
import { rowProducts } from './row-products'
import { narrow, scalingFor, type Scaling } from './scaling'
import { summedProducts } from './summed-products'

/** All that a thread needs to build any training set. */
export interface Problem {
  design: Design
  /** Null for a wide table or a yes/no target, which are fitted from their rows. */
  sums: CrossProducts | null
  top: number | null
}

/** Standardised rows, with one row of `terms` for each term. */
export interface Sample {
  terms: Matrix
  target: Vector
}

/** What a linear model learns from. It lives in the workspace. */
export interface Training {
  scaling: Scaling
  products: Products
  /** For a yes/no target, whose likelihood no sums can stand for: the rows, with a target of 0 and 1. */
  yesNo: Sample | null
  /** The standardised rows, a few at a time: all terms or those at `positions`, and then the target. */
  visitRows(visit: (panel: Matrix) => void, positions?: readonly number[]): void
  /** The summed squared error or log loss, in standardised units: on each tested block, for each candidate. */
  losses(candidates: Pick<Solutions, 'coefficients' | 'intercepts'>): Float64Array[]
}

function sampleOf(panel: Matrix): Sample {
  return { terms: part(panel, 0, panel.rows - 1), target: rowOf(panel, panel.rows - 1) }
}

function lossesOn(
  { terms, target }: Sample,
  { coefficients, intercepts }: Parameters<Training['losses']>[0],
): Float64Array {
  const [predictions, unused] = [floats(target.length), floats(target.length)]
  return Float64Array.from({ length: coefficients.rows }, (_, candidate) => {
    addSparseRows(clear(predictions), terms, rowOf(coefficients, candidate))
    if (!intercepts) {
      addScaled(predictions, target, -1)
      return dot(predictions, predictions)
    }
    return yesNo.derivatives(
      { residuals: unused, curvatures: unused },
      { target, weights: null },
      predictions,
      intercepts[candidate],
      true,
    )
  })
}

/** Trains on `blocks`. The `tested` blocks are only ever scored. */
export function trainingOn(
  table: Table,
  { design, sums, top }: Problem,
  blocks: readonly number[],
  tested: readonly number[] = [],
): Training {
  const scaling = scalingFor(design, blocks, top)
  const visitRows: Training['visitRows'] = (visit, positions) =>
    visitPanels(table, design, positions ? narrow(scaling, positions) : scaling, blocks, visit)
  if (sums) {
    const { products, squaredErrors } = summedProducts(sums, scaling, blocks, tested)
    return { scaling, products, yesNo: null, visitRows, losses: ({ coefficients }) => squaredErrors(coefficients) }
  }
  const [own, ...tests] = [blocks, ...tested.map((block) => [block])].map((included) =>
    sampleOf(wholePanel(table, design, scaling, included)),
  )
  return {
    scaling,
    products: rowProducts(own.terms, own.target),
    yesNo: design.yesNo ? own : null,
    visitRows,
    losses: (candidates) => tests.map((test) => lossesOn(test, candidates)),
  }
}
