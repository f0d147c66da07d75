// A panel holds some rows of the design matrix, with one of its own rows for each term.
import { matrix, part, scoped, type Matrix } from '../linalg/workspace'
import type { Table } from '../table'
import { atLevel, type Design } from './design'
import { rowsOf, type Rows } from './layout'
import type { Scaling, TermScaling } from './scaling'

/** Few enough rows that a panel stays in the processor's cache. */
const SLICE_ROWS = 256

export type ChunkReader = (column: number) => Float64Array

/** Reads each column of a chunk at most once. */
export function chunkReader(table: Table, chunk: number): ChunkReader {
  const columns = new Map<number, Float64Array>()
  return (column) => {
    let values = columns.get(column)
    if (!values) columns.set(column, (values = table.read(column, chunk)))
    return values
  }
}

/** Writes (x − mean) · factor, and 0 for a blank. */
export function centre(
  out: Float64Array,
  at: number,
  values: Float64Array,
  offsets: Int32Array,
  mean: number,
  factor: number,
): void {
  for (let i = 0; i < offsets.length; i++) {
    const value = (values[offsets[i]] - mean) * factor
    out[at + i] = Number.isNaN(value) ? 0 : value
  }
}

export function fillTerms(
  { data, stride }: Matrix,
  design: Design,
  { terms, means, sds }: TermScaling,
  read: ChunkReader,
  offsets: Int32Array,
): void {
  for (let j = 0; j < terms.length; j++) {
    const { column, termOfLevel } = design.features[design.featureOfTerm[terms[j]]]
    const values = read(column)
    if (!termOfLevel) centre(data, j * stride, values, offsets, means[j], 1 / sds[j])
    else
      for (let i = 0; i < offsets.length; i++)
        data[j * stride + i] = (Number(atLevel(termOfLevel, values[offsets[i]]) === terms[j]) - means[j]) / sds[j]
  }
}

function fillWithTarget(panel: Matrix, design: Design, scaling: Scaling, read: ChunkReader, rows: Rows): void {
  fillTerms(panel, design, scaling, read, rows.offsets)
  const at = scaling.terms.length * panel.stride
  rows.targets.forEach((target, i) => (panel.data[at + i] = (target - scaling.targetMean) / scaling.targetSd))
}

/** All rows of some blocks, standardised, with the target after the terms. */
export function wholePanel(table: Table, design: Design, scaling: Scaling, blocks: readonly number[]): Matrix {
  const chunks = table.chunkSizes.map((_, chunk) => rowsOf(design.layout, chunk, blocks))
  const length = chunks.reduce((total, rows) => total + rows.offsets.length, 0)
  const panel = matrix(scaling.terms.length + 1, length)
  let at = 0
  chunks.forEach((rows, chunk) => {
    fillWithTarget(part(panel, 0, panel.count, at), design, scaling, (column) => table.read(column, chunk), rows)
    at += rows.offsets.length
  })
  return panel
}

/** The same rows as `wholePanel`, a few at a time. `visit` may write to the panel. */
export function visitPanels(
  table: Table,
  design: Design,
  scaling: Scaling,
  blocks: readonly number[],
  visit: (panel: Matrix) => void,
): void {
  for (let chunk = 0; chunk < table.chunkSizes.length; chunk++) {
    const read = chunkReader(table, chunk)
    const all = rowsOf(design.layout, chunk, blocks)
    for (let from = 0; from < all.offsets.length; from += SLICE_ROWS)
      scoped(() => {
        const to = from + SLICE_ROWS
        const rows = { offsets: all.offsets.subarray(from, to), targets: all.targets.subarray(from, to) }
        const panel = matrix(scaling.terms.length + 1, rows.offsets.length)
        fillWithTarget(panel, design, scaling, read, rows)
        visit(panel)
      })
  }
}
