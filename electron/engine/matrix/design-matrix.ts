import { range, sum } from '../compute/arrays'
import { multiply, weighRows } from '../compute/elementwise'
import { addRowDots, addSparseRows } from '../compute/kernels'
import type { Table } from '../compute/table'
import {
  addressOf,
  assembly,
  clear,
  copyOfIntegers,
  floats,
  integers,
  matrix,
  part,
  rowOf,
  scoped,
  zeros,
  type Indices,
  type Matrix,
  type Vector,
} from '../compute/workspace'
import type { Observed } from '../families/family'
import type { Design } from './design'
import type { Basis } from './gram'
import { rowsOf, type Run } from './layout'
import { chunkReader, fillTerms } from './panels'
import { narrow, type TermScaling } from './scaling'
import { categoriesAmong, fillLevels, slotsFor, SumsBuilder } from './slots'

/** Few enough rows that a weighted slice stays in the processor's cache. */
const SLICE_ROWS = 256

/** Standardised terms Z on some rows, in the workspace. A category is held as each row's level, and never made dense. */
export class DesignMatrix {
  readonly rows: number
  readonly size: number
  /** One value for each slot. */
  private readonly bySlot: Vector

  constructor(
    /** A row for each term that is held in full. */
    readonly dense: Matrix,
    readonly basis: Basis,
    /** As `fillLevels` writes them. */
    readonly levels: Indices,
    /** By position: what centres a level's 0/1, and 0 for a dense term. */
    private readonly means: Float64Array,
  ) {
    this.rows = dense.columns
    this.size = means.length
    this.bySlot = floats(basis.slots.count)
  }

  /** With no term but `dense`. */
  static of(dense: Matrix): DesignMatrix {
    const slots = slotsFor(dense.rows, [], dense.columns, false)
    const basis = {
      slots,
      own: copyOfIntegers([...range(0, dense.rows), slots.target]),
      presence: integers(dense.rows + 1).fill(slots.ones),
      scales: floats(dense.rows + 1).fill(1),
    }
    return new DesignMatrix(dense, basis, integers(0), new Float64Array(dense.rows))
  }

  /** out = Z·b */
  times(b: Vector, out: Vector): Vector {
    const { dense, bySlot, means } = this
    const {
      slots: { categories },
      own,
      scales,
    } = this.basis
    if (!categories.length) return (addSparseRows(clear(out), dense, b), out)
    let mean = 0
    clear(bySlot)
    for (let j = 0; j < this.size; j++) mean += means[j] * (bySlot[own[j]] = b[j] * scales[j])
    addSparseRows(out.fill(-mean), dense, bySlot.subarray(0, dense.rows))
    assembly.addLevelEffects(addressOf(out), addressOf(this.levels), categories.length, this.rows, addressOf(bySlot))
    return out
  }

  /** out = scale · Zᵀx */
  transposeTimes(x: Vector, scale: number, out: Vector): Vector {
    const { dense, bySlot, means } = this
    const {
      slots: { categories },
      own,
      scales,
    } = this.basis
    addRowDots(clear(bySlot), dense, x, 1, dense.rows)
    let total = 0
    if (categories.length) {
      assembly.addLevelTotals(addressOf(bySlot), addressOf(this.levels), categories.length, this.rows, addressOf(x))
      total = sum(bySlot.subarray(categories[0].first, categories[0].first + categories[0].levels))
    }
    for (let j = 0; j < this.size; j++) out[j] = (bySlot[own[j]] - means[j] * total) * scales[j] * scale
    return out
  }

  /** Fills `out` with the weighted cross-products of some runs of rows, by slot. Without a `target`, its slot has 0. */
  weightedSums(out: Vector, weights: Vector, target: Vector | null, runs: Run[] = [[0, this.rows]]): Vector {
    const { dense, levels } = this
    const { slots } = this.basis
    return scoped(() => {
      const [builder, slice] = [new SumsBuilder(slots, out), matrix(slots.dense, SLICE_ROWS, zeros)]
      for (const [start, end] of runs)
        for (let from = start; from < end; from += SLICE_ROWS) {
          const panel = part(slice, 0, slots.dense, 0, Math.min(SLICE_ROWS, end - from))
          weighRows(panel, part(dense, 0, dense.rows, from, panel.columns), weights.subarray(from))
          if (target) multiply(rowOf(panel, slots.target), rowOf(panel, slots.ones), target.subarray(from))
          builder.add(panel, levels.subarray(from * slots.categories.length))
        }
      return builder.finish()
    })
  }

  /** Fills `moves` with what centres the terms and the target on such sums. */
  centring(sums: Vector, moves: Vector): Vector {
    const {
      slots: { rowStarts, ones },
      own,
    } = this.basis
    const total = sums[rowStarts[ones] + ones]
    own.forEach((slot, j) => (moves[j] = -sums[rowStarts[Math.max(slot, ones)] + Math.min(slot, ones)] / total))
    return moves
  }

  /** Fills `out` with the weighted means of Z's columns, from their `centring`. */
  meansFrom(moves: Vector, out: Vector): void {
    for (let j = 0; j < this.size; j++) out[j] = -(moves[j] + this.means[j]) * this.basis.scales[j]
  }
}

/** The rows of some blocks, chunk after chunk, with their responses. A wide design is held in full. */
export function designMatrixOn(
  table: Table,
  design: Design,
  scaling: TermScaling,
  blocks: readonly number[],
): Observed<Vector> & { matrix: DesignMatrix } {
  const { layout, groups, groupOfTerm } = design
  const { terms } = scaling
  const chunks = table.chunkSizes.map((_, chunk) => rowsOf(layout, chunk, blocks))
  const rows = sum(chunks.map(({ offsets }) => offsets.length))
  const categories =
    design.shape === 'wide' ? [] : categoriesAmong([...new Set(Array.from(terms, (term) => groups[groupOfTerm[term]]))])
  const positions = range(0, terms.length).filter(
    (j) => !categories.length || groups[groupOfTerm[terms[j]]].levels === null,
  )
  const denseScaling = categories.length ? narrow(scaling, positions) : scaling
  const termCounts = categories.map(({ termCount }) => termCount)
  const slots = slotsFor(positions.length, termCounts, layout.targets.length, design.shape === 'sparse')
  const [dense, levels] = [matrix(positions.length, rows), integers(rows * categories.length)]
  const [target, weights] = [floats(rows), layout.weights && floats(rows)]
  let at = 0
  chunks.forEach((own, chunk) => {
    if (!own.offsets.length) return
    scoped(() =>
      fillTerms(part(dense, 0, dense.rows, at), design, denseScaling, chunkReader(table, chunk), own.offsets),
    )
    fillLevels(levels.subarray(at * categories.length), table, slots, categories, chunk, own.offsets)
    target.set(own.targets, at)
    if (own.weights) weights?.set(own.weights, at)
    at += own.offsets.length
  })
  if (!categories.length) return { matrix: DesignMatrix.of(dense), target, weights }

  const [own, scales, means] = [
    integers(terms.length + 1),
    floats(terms.length + 1).fill(1),
    new Float64Array(terms.length),
  ]
  const firstSlots = new Map(categories.map((group, c) => [group, slots.categories[c].first + 1 - group.firstTerm]))
  let numbers = 0
  terms.forEach((term, j) => {
    const first = firstSlots.get(groups[groupOfTerm[term]])
    own[j] = first === undefined ? numbers++ : first + term
    if (first !== undefined) [scales[j], means[j]] = [1 / scaling.sds[j], scaling.means[j]]
  })
  own[terms.length] = slots.target
  const basis = { slots, own, scales, presence: integers(own.length).fill(slots.ones) }
  return { matrix: new DesignMatrix(dense, basis, levels, means), target, weights }
}
