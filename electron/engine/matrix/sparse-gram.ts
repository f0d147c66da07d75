// Products that keep categories sparse. They work on "effects", a vector by slot: first the number terms'
// coefficients, and in each level's slot what that level adds to a row, which is its coefficient over its sd.
import { range } from '../compute/arrays'
import { multiply } from '../compute/elementwise'
import { addRowDots, addScaled, addSparseRows, copy, dot, mirror } from '../compute/kernels'
import {
  addressOf,
  assembly,
  clear,
  copyOf,
  copyOfIntegers,
  floats,
  matrix,
  part,
  rowOf,
  scoped,
  zeros,
  type Indices,
  type Matrix,
  type Vector,
} from '../compute/workspace'
import { denseGram, standardise, type Basis, type Gram, type LevelRows } from './gram'
import type { CategorySlots, Slots } from './slots'

interface Category extends CategorySlots {
  /** A row for each number term, and a column for each level. */
  withNumbers: Matrix
  /** A row for each level of the tabled categories. */
  withLevels: Matrix
  /** From this category on, its products with the others come from the rows. */
  firstUntabled: number
}

export class SparseGram implements Gram {
  readonly isExact = true
  readonly size: number
  readonly correlations: Vector
  /** Among the number terms alone. */
  readonly numbers: Matrix
  readonly categories: Category[]
  /** By position. */
  readonly slotOf: Indices
  /** By slot: 1 for a number term, and 0 where there is no term. */
  readonly sds: Vector
  /** By slot: each level's weight, which is also its product with itself. */
  readonly shares: Vector
  /** The weight of all rows. */
  total = 0
  /** By slot. */
  private readonly withTarget: Vector
  private readonly numberBasis: Basis
  /** The positions of the number terms, and then the target's. */
  private readonly numberPositions: number[]
  private readonly numberProducts: Matrix
  private readonly effects: Vector
  private readonly product: Vector
  private factor = 1

  constructor(
    private readonly basis: Basis,
    private readonly rows: LevelRows | null,
  ) {
    const { slots, own, presence, scales } = basis
    this.size = own.length - 1
    this.correlations = floats(this.size)
    const positions = (this.numberPositions = range(0, own.length).filter((j) => own[j] < slots.dense))
    const count = positions.length - 1
    const picked = (values: ArrayLike<number>): number[] => positions.map((j) => values[j])
    this.numberBasis = {
      slots,
      own: copyOfIntegers(picked(own)),
      presence: copyOfIntegers(picked(presence)),
      scales: copyOf(picked(scales)),
    }
    this.numberProducts = matrix(count + 1, count + 1)
    this.numbers = part(this.numberProducts, 0, count, 0, count)
    this.categories = slots.categories.map((category, c, all) => {
      const later = all.findIndex(({ tabled }, other) => other > c && tabled <= c)
      return {
        ...category,
        withNumbers: matrix(count, category.levels),
        withLevels: matrix(all[category.tabled].first - slots.dense, category.levels),
        firstUntabled: category.tabled < c ? category.tabled : later < 0 ? all.length : later,
      }
    })
    ;[this.sds, this.shares, this.withTarget, this.effects, this.product] = range(0, 5).map(() => zeros(slots.count))
    this.slotOf = copyOfIntegers(own.subarray(0, this.size))
    for (let j = 0; j < this.size; j++) if (own[j] >= slots.dense) this.sds[own[j]] = 1 / scales[j]
    positions.slice(0, count).forEach((j, slot) => (this.sds[(this.slotOf[j] = slot)] = 1))
  }

  load(sums: Vector, moves: Vector, factor: number): void {
    const { numberBasis, numberPositions, numberProducts, shares, withTarget, slotOf, sds } = this
    const { slots, own, presence, scales } = numberBasis
    const { rowStarts, dense, ones } = slots
    const count = this.numbers.rows
    scoped(() => standardise(numberProducts, numberBasis, sums, copyOf(numberPositions.map((j) => moves[j])), factor))
    mirror(this.numbers)
    copy(withTarget, rowOf(numberProducts, count).subarray(0, count))
    for (const { first, levels, withNumbers, withLevels } of this.categories) {
      const [start, stride] = [rowStarts[first], rowStarts[first + 1] - rowStarts[first]]
      const fill = (out: Vector, slot: number, scale: number, companion = slot, move = 0): void => {
        for (let level = 0, at = start; level < levels; level++, at += stride)
          out[level] = (sums[at + slot] + move * sums[at + companion]) * scale
      }
      fill(shares.subarray(first), ones, factor)
      numberPositions.forEach((position, j) => {
        const out = j < count ? rowOf(withNumbers, j) : withTarget.subarray(first)
        fill(out, own[j], scales[j] * factor, presence[j], moves[position])
      })
      for (let row = 0; row < withLevels.rows; row++) fill(rowOf(withLevels, row), dense + row, factor)
    }
    this.total = sums[rowStarts[ones] + ones] * factor
    this.factor = factor
    for (let j = 0; j < this.size; j++) this.correlations[j] = withTarget[slotOf[j]] / sds[slotOf[j]]
  }

  /** Adds to a category's slots its products with the effects of the numbers and of the tabled categories before it. */
  addEarlier({ first, withNumbers, withLevels }: Category, effects: Vector, out: Vector): void {
    const { dense } = this.basis.slots
    addSparseRows(out.subarray(first), withNumbers, effects.subarray(0, withNumbers.rows))
    addSparseRows(out.subarray(first), withLevels, effects.subarray(dense, dense + withLevels.rows))
  }

  /** The same products the other way round: those earlier slots get them with the category's effects. */
  addToEarlier({ first, withNumbers, withLevels }: Category, effects: Vector, out: Vector): void {
    addRowDots(out, withNumbers, effects.subarray(first), 1, withNumbers.rows)
    addRowDots(out.subarray(this.basis.slots.dense), withLevels, effects.subarray(first), 1, withLevels.rows)
  }

  /** Adds to the slots of category `c` its products with the effects of the categories that it is not tabled with. */
  addUntabled(c: number, effects: Vector, out: Vector, share = 1): void {
    const { rows, categories } = this
    const { firstUntabled } = categories[c]
    if (!rows || firstUntabled === categories.length) return
    const { levels, weights } = rows
    assembly.addUntabled(
      addressOf(out),
      addressOf(effects),
      addressOf(levels),
      categories.length,
      weights.length,
      addressOf(weights),
      c,
      firstUntabled,
      share * this.factor,
    )
  }

  /** Σ x² over the rows, for the x that some effects add up to. `once` holds each product between blocks once. */
  squareOf(effects: Vector, once: Vector): number {
    const { numbers, shares } = this
    this.categories.forEach((_, c) => this.addUntabled(c, effects, once, 0.5))
    addRowDots(once, numbers, effects, 0.5, numbers.rows)
    return 2 * dot(once, effects) + dot(multiply(once, shares, effects), effects)
  }

  multiply(x: Vector, out: Vector): void {
    const { effects, product, numbers, shares, slotOf, sds } = this
    this.takeEffects(x)
    addRowDots(clear(product), numbers, effects, 1, numbers.rows)
    this.categories.forEach((category, c) => {
      this.addEarlier(category, effects, product)
      this.addUntabled(c, effects, product)
      const own = effects.subarray(category.first, category.first + category.levels)
      if (dot(own, own)) this.addToEarlier(category, effects, product)
    })
    const mean = dot(shares, effects) / this.total
    for (let j = 0; j < this.size; j++) {
      const slot = slotOf[j]
      out[j] = (product[slot] + shares[slot] * (effects[slot] - mean)) / sds[slot]
    }
  }

  entries(term: number, picks: Indices, count: number, out: Vector): void {
    scoped(() => {
      const column = zeros(this.size).fill(1, term, term + 1)
      this.multiply(column, column)
      for (let i = 0; i < count; i++) out[i] = column[picks[i]]
    })
  }

  gradient(picks: Indices, weights: Vector, count: number, _limit: number, out: Vector): void {
    scoped(() => {
      const x = zeros(this.size)
      for (let i = 0; i < count; i++) x[picks[i]] = weights[i]
      this.multiply(x, x)
      addScaled(copy(out, this.correlations), x, -1)
    })
  }

  scorerOn(sums: Vector, moves: Vector, rows: LevelRows | null): (coefficients: Matrix) => Float64Array {
    const { effects, product } = this
    const test = new SparseGram(this.basis, rows)
    test.load(sums, moves, 1)
    const targetSquare = rowOf(test.numberProducts, test.numbers.rows)[test.numbers.rows]
    const [{ first, levels }] = this.categories
    return (coefficients) =>
      Float64Array.from({ length: coefficients.rows }, (_, i) => {
        this.takeEffects(rowOf(coefficients, i))
        // Every row has one level of the first category, which can thus carry the intercept.
        const mean = dot(this.shares, effects) / this.total
        for (let slot = first; slot < first + levels; slot++) effects[slot] -= mean
        clear(product)
        for (const category of test.categories) test.addEarlier(category, effects, product)
        return Math.max(0, targetSquare - 2 * dot(test.withTarget, effects) + test.squareOf(effects, product))
      })
  }

  private takeEffects(coefficients: Vector): void {
    const { effects, slotOf, sds } = this
    clear(effects)
    for (let j = 0; j < this.size; j++) if (coefficients[j]) effects[slotOf[j]] = coefficients[j] / sds[slotOf[j]]
  }
}

export function needsRows({ isSparse, categories }: Slots): boolean {
  return isSparse && categories.some(({ tabled }, c) => tabled < c)
}

/** `rows` may be null unless the slots `needsRows`. */
export function gramFor(basis: Basis, rows: LevelRows | null): Gram {
  return basis.slots.isSparse && basis.slots.categories.length ? new SparseGram(basis, rows) : denseGram(basis)
}
