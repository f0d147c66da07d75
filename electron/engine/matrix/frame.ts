// Columns as the table holds them, for a model that finds its own terms.
import type { Observed } from '../families/family'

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
