import type { Column } from '@shared/dataset'
import type { Expression } from '@shared/expression/expression'
import type { Table } from '../compute/table'

/**
 * One way in which a column enters the design matrix. A kind says what a row's value is; the matrix learns the rest
 * (fill values, scaling, the reference level) from that value's moments on each training set.
 */
export interface TermKind {
  suits(column: Column): boolean
  /** The names of the codes that `values` gives, each of which gets a 0/1 term. Null if it gives numbers. */
  levels(table: Table, column: number): readonly string[] | null
  /** From a chunk of the column's cells. A blank number is filled, and a blank code is a level of its own. */
  values(cells: Float64Array): Float64Array
  nameOf(column: string, level: string | null): string
  /** What its rows are called, if it gives 1 for some rows and 0 for the others. */
  level?: string
}

/** One more number term for a number column. Stored models and their exports work it out again from the column. */
export interface FurtherKind extends TermKind {
  /** The same as `values`. */
  expression(cell: Expression): Expression
}
