import type { Matrix } from '../linalg/workspace'
import type { Table } from '../table'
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
  /** Null for a wide table. */
  sums: CrossProducts | null
  top: number | null
}

/** What a model learns from. It lives in the workspace. */
export interface Training {
  scaling: Scaling
  products: Products
  /** The standardised rows, a few at a time: all terms or those at `positions`, and then the target. */
  visitRows(visit: (panel: Matrix) => void, positions?: readonly number[]): void
}

/** Trains on `blocks`. The `tested` blocks are only ever scored. */
export function trainingOn(
  table: Table,
  { design, sums, top }: Problem,
  blocks: readonly number[],
  tested: readonly number[] = [],
): Training {
  const scaling = scalingFor(design, blocks, top)
  const panelOf = (included: readonly number[]): Matrix => wholePanel(table, design, scaling, included)
  return {
    scaling,
    products: sums
      ? summedProducts(sums, scaling, blocks, tested)
      : rowProducts(
          panelOf(blocks),
          tested.map((block) => panelOf([block])),
        ),
    visitRows: (visit, positions) =>
      visitPanels(table, design, positions ? narrow(scaling, positions) : scaling, blocks, visit),
  }
}
