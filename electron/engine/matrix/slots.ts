// Cross-products are one flat array: for each slot in turn, its products with the slots up to it.
import { sum } from '../compute/arrays'
import { addProducts, copy } from '../compute/kernels'
import type { Table } from '../compute/table'
import {
  addressOf,
  assembly,
  clear,
  copyOfIntegers,
  floats,
  layoutOf,
  matrix,
  rowOf,
  zeros,
  type Indices,
  type Matrix,
  type Vector,
} from '../compute/workspace'
import { readTerms } from '../terms'
import { atLevel, type TermGroup } from './design'

/** The most products between levels that sparse sums hold. */
const MOST_TABLED = 3_000_000

export interface CategorySlots {
  /** The slot of its reference level. Those of its terms follow. */
  first: number
  /** An even number, for the kernels. */
  levels: number
  /** The sums hold its products with this many of the first categories. Those with the others come from the rows. */
  tabled: number
}

/** In order: some vectors, then ones, then the target, which make up `dense`; then each category's levels. */
export interface Slots {
  dense: number
  ones: number
  target: number
  count: number
  /** From the fewest levels to the most. */
  categories: CategorySlots[]
  /** Where each slot's products start; then the length of the sums. */
  rowStarts: Int32Array
  /** A category's own block is diagonal, and is not held. Otherwise the sums are the whole lower triangle. */
  isSparse: boolean
}

export function lengthOf({ rowStarts }: Slots): number {
  return rowStarts[rowStarts.length - 1]
}

/** Two categories are tabled if their table has no more cells than this: a larger one is slower than the rows. */
function largestTable(sizes: number[], rows: number): number {
  const tables = sizes.flatMap((size, c) => sizes.slice(0, c).map((other) => size * other))
  let largest = 2 * rows
  while (sum(tables.filter((cells) => cells <= largest)) > MOST_TABLED) largest /= 2
  return largest
}

/** `termCounts` has an entry for each category, and rises. */
export function slotsFor(vectors: number, termCounts: number[], rows: number, isSparse: boolean): Slots {
  const dense = vectors + 2
  const sizes = termCounts.map((terms) => (terms + 2) & ~1)
  const largest = isSparse ? largestTable(sizes, rows) : 0
  let count = dense
  const categories = sizes.map((levels, c) => ({
    first: (count += levels) - levels,
    levels,
    tabled: isSparse ? sizes.slice(0, c).filter((other) => other * levels <= largest).length : c + 1,
  }))
  const rowStarts = new Int32Array(count + 1)
  for (let slot = 0; slot < (isSparse ? dense : count); slot++) rowStarts[slot + 1] = rowStarts[slot] + slot + 1
  for (const { first, levels, tabled } of isSparse ? categories : [])
    for (let slot = first; slot < first + levels; slot++)
      rowStarts[slot + 1] = rowStarts[slot] + categories[tabled].first
  return { dense, ones: vectors, target: vectors + 1, count, categories, rowStarts, isSparse }
}

/** The groups of a design that have level terms, in the order of their slots. */
export function categoriesAmong(groups: readonly TermGroup[]): TermGroup[] {
  return groups.filter((group) => group.codeOfLevel && group.termCount).sort((a, b) => a.termCount - b.termCount)
}

/** Writes the slot of each row's level in each category: those of one row, and then of the next. */
export function fillLevels(
  out: Indices,
  table: Table,
  slots: Slots,
  categories: readonly TermGroup[],
  chunk: number,
  offsets: Int32Array,
): void {
  const width = categories.length
  categories.forEach((group, c) => {
    const [levels, codes, { first }] = [
      readTerms(table, group, chunk),
      group.codeOfLevel ?? new Int32Array(),
      slots.categories[c],
    ]
    for (let i = 0; i < offsets.length; i++) out[i * width + c] = first + atLevel(codes, levels[offsets[i]])
  })
}

/** Adds up the cross-products of panels of rows. */
export class SumsBuilder {
  private readonly sums: Vector
  private readonly dense: Matrix
  private readonly rowStarts: Indices
  private readonly tabled: Indices
  private readonly scratch: Vector

  constructor(
    private readonly slots: Slots,
    out = floats(lengthOf(slots)),
  ) {
    this.sums = clear(out)
    this.dense = matrix(slots.dense, slots.dense, zeros)
    this.rowStarts = copyOfIntegers(slots.rowStarts)
    this.tabled = copyOfIntegers(slots.categories.map(({ tabled }) => tabled))
    this.scratch = floats(slots.dense)
  }

  /** `panel` has a row for each dense slot, times the roots of the weights. `levels` is as `fillLevels` writes it. */
  add(panel: Matrix, levels: Indices): void {
    addProducts(this.dense, panel, panel)
    if (!this.tabled.length) return
    assembly.addLevelSums(
      addressOf(this.sums),
      addressOf(this.rowStarts),
      ...layoutOf(panel),
      panel.rows,
      addressOf(levels),
      this.tabled.length,
      panel.columns,
      addressOf(this.tabled),
      addressOf(this.scratch),
    )
  }

  finish(): Vector {
    for (let slot = 0; slot < this.slots.dense; slot++)
      copy(this.sums.subarray(this.rowStarts[slot]), rowOf(this.dense, slot).subarray(0, slot + 1))
    return this.sums
  }
}
