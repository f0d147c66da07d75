// Columns as the table holds them, for a model that finds its own terms.
import { sum } from '../compute/arrays'
import type { Table } from '../compute/table'
import type { Observed } from '../families/family'
import { readTerms } from '../terms'
import { atLevel, type Design } from './design'
import { rowsAt } from './layout'

export interface FrameColumn {
  /** Numbers, with NaN for a blank; or codes, where a blank is a level of its own and NaN is one never seen. */
  values: Float64Array
  /** How many codes there are, though some rows may lack any of them. Null for numbers. */
  levels: number | null
}

export interface Frame {
  rows: number
  columns: FrameColumn[]
}

export interface TrainingFrame extends Frame, Observed {
  /** Each row's block of the validation. Rows of one group or moment share one, so a hold-out should be whole blocks. */
  blocks: Int8Array
  /** The blocks are in time order. */
  isOrdered: boolean
}

/** Some of a design's features, on some rows of some chunks. A level's code is as in its `TermGroup`. */
export function frameOn(
  table: Table,
  design: Design,
  features: readonly number[],
  chunks: [chunk: number, offsets: Int32Array][],
): Frame {
  const rows = sum(chunks.map(([, offsets]) => offsets.length))
  const columns = features.map((feature): FrameColumn => {
    const group = design.groups[design.groupOfTerm[design.features[feature].firstTerm]]
    const { codeOfLevel, termCount } = group
    const values = new Float64Array(rows)
    let at = 0
    for (const [chunk, offsets] of chunks) {
      const cells = readTerms(table, group, chunk)
      for (let i = 0; i < offsets.length; i++) values[at++] = cells[offsets[i]]
    }
    if (codeOfLevel) for (let row = 0; row < rows; row++) values[row] = atLevel(codeOfLevel, values[row])
    return { values, levels: codeOfLevel && termCount + 1 }
  })
  return { rows, columns }
}

/** `chunks` is as `rowsAt` gives it. The weights average 1. */
export function trainingFrameOn(
  table: Table,
  design: Design,
  features: readonly number[],
  chunks: ReturnType<typeof rowsAt>,
): Omit<TrainingFrame, 'isOrdered'> {
  const filled = [...chunks.entries()].filter(([, { offsets }]) => offsets.length)
  const frame = frameOn(
    table,
    design,
    features,
    filled.map(([chunk, { offsets }]) => [chunk, offsets]),
  )
  const [target, blocks] = [new Float64Array(frame.rows), new Int8Array(frame.rows)]
  const weights = design.layout.weights && new Float64Array(frame.rows)
  chunks.reduce((at, own) => {
    target.set(own.targets, at)
    blocks.set(own.blocks, at)
    if (own.weights) weights?.set(own.weights, at)
    return at + own.offsets.length
  }, 0)
  const mean = weights ? sum(weights) / frame.rows : 1
  return { ...frame, target, blocks, weights: weights && weights.map((weight) => weight / mean) }
}
