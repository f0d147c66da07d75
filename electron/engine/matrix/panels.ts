// A panel holds some rows of the design matrix, with one of its own rows for each term.
import { gatherCentred } from '../compute/kernels'
import type { Table } from '../compute/table'
import { copyOf, copyOfIntegers, floats, matrix, part, scoped, type Matrix, type Vector } from '../compute/workspace'
import { atLevel, type Design } from './design'
import { placesOf, rowsOf, type Rows } from './layout'
import type { Scaling, TermScaling } from './scaling'

/** Few enough rows that a panel stays in the processor's cache. */
const SLICE_ROWS = 256

/** Gives a chunk's values in the workspace. They may be overwritten by the next call. */
export type ChunkReader = (column: number) => Vector

/** For a pass that finishes with each column before the next. */
export function chunkReader(table: Table, chunk: number): ChunkReader {
  const values = floats(table.chunkSizes[chunk])
  let held = -1
  return (column) => {
    if (column !== held) values.set(table.read((held = column), chunk))
    return values
  }
}

/** For a pass that comes back to the same columns. */
function readAll(table: Table, chunk: number, design: Design, { terms }: TermScaling): ChunkReader {
  const columns: Vector[] = []
  for (const term of terms) {
    const { column } = design.features[design.featureOfTerm[term]]
    columns[column] ??= copyOf(table.read(column, chunk))
  }
  return (column) => columns[column]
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
    const { column, termOfLevel } = design.features[design.featureOfTerm[terms[j]]]
    const values = read(column)
    if (!termOfLevel) gatherCentred(data, j * stride, values, offsets, means[j], 1 / sds[j])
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
  return panelOf(
    table,
    design,
    scaling,
    table.chunkSizes.map((_, chunk) => rowsOf(design.layout, chunk, blocks)),
  )
}

/** The same for the rows at some places. They come in the table's order, whatever their blocks. */
export function panelAt(table: Table, design: Design, scaling: Scaling, places: readonly number[]): Matrix {
  const { layout } = design
  const chunks = table.chunkSizes.map((_, chunk) => {
    const [from, to] = placesOf(layout, chunk, 0, layout.blocks)
    const own = places
      .filter((place) => place >= from && place < to)
      .sort((a, b) => layout.offsets[a] - layout.offsets[b])
    return {
      offsets: Int32Array.from(own, (place) => layout.offsets[place]),
      targets: Float64Array.from(own, (place) => layout.targets[place]),
    }
  })
  return panelOf(table, design, scaling, chunks)
}

function panelOf(table: Table, design: Design, scaling: Scaling, chunks: Rows[]): Matrix {
  const length = chunks.reduce((total, rows) => total + rows.offsets.length, 0)
  const panel = matrix(scaling.terms.length + 1, length)
  let at = 0
  chunks.forEach((rows, chunk) => {
    if (!rows.offsets.length) return
    scoped(() => fillWithTarget(part(panel, 0, panel.rows, at), design, scaling, chunkReader(table, chunk), rows))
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
  for (let chunk = 0; chunk < table.chunkSizes.length; chunk++)
    scoped(() => {
      const all = rowsOf(design.layout, chunk, blocks)
      if (!all.offsets.length) return
      const read = readAll(table, chunk, design, scaling)
      for (let from = 0; from < all.offsets.length; from += SLICE_ROWS)
        scoped(() => {
          const to = from + SLICE_ROWS
          const rows = { offsets: all.offsets.subarray(from, to), targets: all.targets.subarray(from, to) }
          const panel = matrix(scaling.terms.length + 1, rows.offsets.length)
          fillWithTarget(panel, design, scaling, read, rows)
          visit(panel)
        })
    })
}
