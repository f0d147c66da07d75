import type { Fold } from '../validation/folds'
import type { CrossProducts } from './cross-products'
import type { Layout } from './layout'
import type { Source, Summaries } from './summaries'

/** The last passes over a table. A job on the same rows and folds, with no other columns, reads none of them again. */
export interface Kept {
  /** The rows of one target in one set of folds, which `key` names. */
  rows?: { key: string; layout: Layout; folds: Fold[] }
  passes?: {
    layout: Layout
    summaries: Summaries
    /** By column. */
    sources: Map<number, Source>
    sums?: CrossProducts
    /** The term that each of the summaries' cells was in `sums`. */
    termOfCell?: Map<number, number>
  }
}

function isSame(a: Int32Array | Float64Array, b: Int32Array | Float64Array): boolean {
  if (a === b) return true
  if (a.length !== b.length) return false
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return true
}

export function isSameLayout(a: Layout, b: Layout): boolean {
  return isSame(a.starts, b.starts) && isSame(a.offsets, b.offsets) && isSame(a.targets, b.targets)
}
