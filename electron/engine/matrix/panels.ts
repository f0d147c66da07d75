// A panel holds some rows of the design matrix in full, with one of its own rows for each term.
import { multiply } from '../compute/elementwise'
import { gatherCentred } from '../compute/kernels'
import type { Table } from '../compute/table'
import {
  copyOf,
  copyOfIntegers,
  floats,
  matrix,
  part,
  rowOf,
  scoped,
  type Matrix,
  type Vector,
} from '../compute/workspace'
import { readTerms } from '../terms'
import { atLevel, type Design, type TermGroup } from './design'
import { rowsOf, type Rows } from './layout'
import type { Scaling, TermScaling } from './scaling'

/** Few enough rows that a panel stays in the processor's cache. */
const SLICE_ROWS = 256

/** Gives a chunk's values in the workspace. They may be overwritten by the next call. */
export type ChunkReader = (group: TermGroup) => Vector

/** For a pass that finishes with each column before the next. */
export function chunkReader(table: Table, chunk: number): ChunkReader {
  const values = floats(table.chunkSizes[chunk])
  let held: TermGroup | undefined
  return (group) => {
    if (group !== held) values.set(readTerms(table, (held = group), chunk))
    return values
  }
}

/** For a pass that comes back to the same columns. */
function readAll(table: Table, chunk: number, { groups, groupOfTerm }: Design, { terms }: TermScaling): ChunkReader {
  const byCell: Vector[] = []
  for (const term of terms) {
    const group = groups[groupOfTerm[term]]
    byCell[group.cell] ??= copyOf(readTerms(table, group, chunk))
  }
  return ({ cell }) => byCell[cell]
}

export function fillTerms(
  { data, stride }: Matrix,
  design: Design,
  { terms, means, sds }: TermScaling,
  read: ChunkReader,
  rows: Int32Array,
): void {
  const offsets = copyOfIntegers(rows)
  for (let j = 0; j < terms.length; j++) {
    const group = design.groups[design.groupOfTerm[terms[j]]]
    const values = read(group)
    if (!group.codeOfLevel) gatherCentred(data, j * stride, values, offsets, means[j], 1 / sds[j])
    else
      for (let i = 0, code = terms[j] - group.firstTerm + 1; i < offsets.length; i++)
        data[j * stride + i] = (Number(atLevel(group.codeOfLevel, values[offsets[i]]) === code) - means[j]) / sds[j]
  }
}

/** Multiplies each row of the table in a panel by the root of its weight times `scale`, and gives those roots. */
export function weigh(panel: Matrix, weights: Float64Array, scale = 1): Vector {
  const roots = copyOf(weights.map((weight) => Math.sqrt(weight * scale)))
  for (let j = 0; j < panel.rows; j++) multiply(rowOf(panel, j), rowOf(panel, j), roots)
  return roots
}

function fillWithTarget(panel: Matrix, design: Design, scaling: Scaling, read: ChunkReader, rows: Rows): void {
  fillTerms(panel, design, scaling, read, rows.offsets)
  const at = scaling.terms.length * panel.stride
  rows.targets.forEach((target, i) => (panel.data[at + i] = (target - scaling.targetMean) / scaling.targetSd))
}

/** Standardised terms and then the target, with the rows' weights. */
export interface WeightedPanel {
  panel: Matrix
  weights: Vector | null
}

/** All rows of some blocks. */
export function wholePanel(table: Table, design: Design, scaling: Scaling, blocks: readonly number[]): WeightedPanel {
  return panelOf(
    table,
    design,
    scaling,
    table.chunkSizes.map((_, chunk) => rowsOf(design.layout, chunk, blocks)),
  )
}

/** The rows that `chunks` gives for each chunk. */
export function panelOf(table: Table, design: Design, scaling: Scaling, chunks: Rows[]): WeightedPanel {
  const length = chunks.reduce((total, rows) => total + rows.offsets.length, 0)
  const [panel, weights] = [matrix(scaling.terms.length + 1, length), design.layout.weights && floats(length)]
  let at = 0
  chunks.forEach((rows, chunk) => {
    if (!rows.offsets.length) return
    scoped(() => fillWithTarget(part(panel, 0, panel.rows, at), design, scaling, chunkReader(table, chunk), rows))
    if (rows.weights) weights?.set(rows.weights, at)
    at += rows.offsets.length
  })
  return { panel, weights }
}

type Visit = (panel: Matrix, weights: Float64Array | null, from: number) => void

/** Some rows of one chunk, a few at a time. `visit` may write to the panel. */
export function visitChunk(
  table: Table,
  design: Design,
  scaling: Scaling,
  chunk: number,
  all: Rows,
  visit: Visit,
): void {
  if (!all.offsets.length) return
  scoped(() => {
    const read = readAll(table, chunk, design, scaling)
    for (let from = 0; from < all.offsets.length; from += SLICE_ROWS)
      scoped(() => {
        const to = from + SLICE_ROWS
        const rows = {
          offsets: all.offsets.subarray(from, to),
          targets: all.targets.subarray(from, to),
          weights: all.weights?.subarray(from, to) ?? null,
        }
        const panel = matrix(scaling.terms.length + 1, rows.offsets.length)
        fillWithTarget(panel, design, scaling, read, rows)
        visit(panel, rows.weights, from)
      })
  })
}

/** The same rows as `wholePanel`, a few at a time. */
export function visitPanels(
  table: Table,
  design: Design,
  scaling: Scaling,
  blocks: readonly number[],
  visit: Visit,
): void {
  for (const chunk of table.chunkSizes.keys())
    visitChunk(table, design, scaling, chunk, rowsOf(design.layout, chunk, blocks), visit)
}
