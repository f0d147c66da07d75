// Minimises ½bᵀGb − cᵀb + l1·|b|₁ + (l2/2)·|b|² by block coordinate descent, for designs with many levels. The numbers
// are one block, for the active-set solver. Each category is another: its own products are diagonal, so once the
// intercept is known each level has a closed form. Anderson's extrapolation speeds up blocks that overlap.
import { Matrix as SmallMatrix, solve as solveSmall } from 'ml-matrix'
import { range, sum } from '../compute/arrays'
import { multiply } from '../compute/elementwise'
import { addProducts, addRowDots, addRows, addScaled, copy, dot } from '../compute/kernels'
import {
  addressOf,
  assembly,
  clear,
  copyOf,
  floats,
  matrix,
  part,
  rowOf,
  scoped,
  zeros,
  type Matrix,
  type Vector,
} from '../compute/workspace'
import { gramProducts } from '../matrix/products'
import { SparseGram } from '../matrix/sparse-gram'
import { ActiveSetSolver } from './active-set'
import type { PenalisedSolver, Precision } from './solutions'

/** The squared distance from the solution to stop at, as a share of var(y). */
const SETTLED: Record<Precision, number> = { exact: 1e-20, tuning: 2e-9, passing: 1e-5 }
const MOST_SWEEPS = 3000
const MOST_INTERCEPT_STEPS = 60
/** One sweep may stand alone on an earlier rate of convergence, this many times in a row. */
const MOST_LONE_SWEEPS = 8
const ANDERSON_DEPTH = 5

/** A copy of G in which the numbers whose sd is 0 have nothing to do with the others. */
function withoutExcluded(gram: Matrix, sds: Vector): Matrix {
  const own = matrix(gram.rows, gram.rows, zeros)
  for (let j = 0; j < gram.rows; j++)
    if (sds[j]) multiply(rowOf(own, j), rowOf(gram, j), sds)
    else rowOf(own, j)[j] = 1
  return own
}

export class BlockDescentSolver implements PenalisedSolver {
  /** The effects, and then what each slot gets from the categories after it. The second is linear in the first. */
  private readonly state: Vector
  private readonly effects: Vector
  private readonly fromLater: Vector
  /** c, by slot. */
  private readonly pulls: Vector
  private readonly sds: Vector
  private readonly numbers: { solver: ActiveSetSolver; correlations: Vector }
  private readonly scratch: Vector[]
  /** The states after the last sweeps. */
  private readonly history: Matrix
  /** The solution before this one, and where on the path both lie. */
  private readonly earlier: Vector
  private places: number[] = []
  /** By what a sweep divides the squared distance that is left. */
  private rate = 1
  private loneSweeps = 0

  /** The terms at the `excluded` positions stay at 0. */
  constructor(
    private readonly gram: SparseGram,
    excluded: readonly number[] = [],
  ) {
    const count = gram.shares.length
    const half = count + (count % 2)
    this.state = zeros(2 * half)
    ;[this.effects, this.fromLater] = [this.state.subarray(0, count), this.state.subarray(half, half + count)]
    this.pulls = zeros(count)
    this.sds = copyOf(gram.sds)
    for (const position of excluded) this.sds[gram.slotOf[position]] = 0
    const correlations = zeros(gram.numbers.rows)
    const numbers = excluded.length ? withoutExcluded(gram.numbers, this.sds) : gram.numbers
    this.numbers = { correlations, solver: new ActiveSetSolver(gramProducts(numbers, correlations)) }
    this.scratch = range(0, 4).map(() => floats(count + 2))
    this.history = matrix(ANDERSON_DEPTH + 1, this.state.length)
    this.earlier = zeros(this.state.length)
    this.refresh(false, 0)
  }

  solve(l1: number, l2: number, precision: Precision): boolean {
    const { history, state } = this
    this.carryOn(l1 || Math.log(l2))
    for (let sweeps = 0, last = Infinity; sweeps < MOST_SWEEPS; sweeps++) {
      const move = this.sweep(l1, l2, precision)
      if (sweeps) [this.rate, this.loneSweeps] = [Math.min(1, Math.max(move / last, 1e-3)), 0]
      const isTrusted = sweeps > 0 || this.loneSweeps++ < MOST_LONE_SWEEPS
      if (!(move * (isTrusted ? this.rate : 1) >= SETTLED[precision])) return Number.isFinite(move)
      last = move
      copy(rowOf(history, sweeps % history.rows), state)
      if ((sweeps + 1) % history.rows === 0) this.accelerate(l1, l2)
    }
    return false
  }

  refresh(gramChanged: boolean, l2: number): void {
    const { gram, pulls, effects, fromLater } = this
    const { slotOf, sds, correlations } = gram
    for (let j = 0; j < gram.size; j++) pulls[slotOf[j]] = correlations[j] * sds[slotOf[j]]
    this.places = []
    if (!gramChanged) return
    this.numbers.solver.refresh(true, l2)
    clear(fromLater)
    for (const category of gram.categories) gram.addToEarlier(category, effects, fromLater)
  }

  writeTo(coefficients: Vector): void {
    const { effects } = this
    const { slotOf, sds, size } = this.gram
    for (let j = 0; j < size; j++) coefficients[j] = effects[slotOf[j]] * sds[slotOf[j]]
  }

  /** A path is nearly straight, so its last stride is a good guess at the next. */
  private carryOn(place: number): void {
    const { state, earlier, places } = this
    if (place === places[0]) return
    const stride = (place - places[0]) / (places[0] - places[1])
    this.places = [place, places[0]]
    const before = copy(rowOf(this.history, 0), earlier)
    copy(earlier, state)
    if (!(stride > 0 && stride < 2)) return
    addScaled(state, earlier, stride)
    addScaled(state, before, -stride)
  }

  /** Solves each block in turn, and gives the summed squares of their moves. */
  private sweep(l1: number, l2: number, precision: Precision): number {
    const { gram, effects, fromLater, pulls, numbers } = this
    const [others, next, weighted] = this.scratch
    const count = gram.numbers.rows
    copy(others, fromLater)
    clear(fromLater)
    addScaled(copy(numbers.correlations, pulls.subarray(0, count)), others, -1)
    multiply(numbers.correlations, numbers.correlations, this.sds)
    numbers.solver.refresh(false, l2)
    numbers.solver.solve(l1, l2, precision)
    numbers.solver.writeTo(clear(next, count))
    addScaled(copy(others, effects.subarray(0, count)), next, -1, count)
    addRowDots(clear(weighted, count), gram.numbers, others, 1, count)
    let moves = dot(weighted, others, count)
    copy(effects, next.subarray(0, count))

    let mean = dot(gram.shares, effects)
    gram.categories.forEach((category, c) => {
      const within = (vector: Vector): Vector => vector.subarray(category.first, category.first + category.levels)
      const [own, shares, pull, move] = [effects, gram.shares, next, others].map(within)
      gram.addEarlier(category, effects, others)
      gram.addUntabled(c, effects, others)
      addScaled(copy(pull, within(pulls)), move, -1)
      copy(move, own)
      const before = dot(shares, own)
      const after = this.solveCategory(own, pull, shares, within(this.sds), {
        l1,
        l2,
        mean,
        others: mean - before,
        tolerance: SETTLED[precision],
      })
      addScaled(move, own, -1)
      moves += dot(multiply(within(weighted), shares, move), move) - (after - before) ** 2 / gram.total
      mean += after - before
      gram.addToEarlier(category, effects, fromLater)
    })
    return moves
  }

  /** Newton's method on the intercept, which must cancel the mean of all effects. Gives the category's part in that. */
  private solveCategory(
    effects: Vector,
    pulls: Vector,
    shares: Vector,
    sds: Vector,
    { l1, l2, mean, others, tolerance }: Record<'l1' | 'l2' | 'mean' | 'others' | 'tolerance', number>,
  ): number {
    const { total } = this.gram
    const results = this.scratch[3]
    let [intercept, low, high] = [-mean / total, -Infinity, Infinity]
    for (let step = 0; step < MOST_INTERCEPT_STEPS; step++) {
      assembly.shrinkLevels(
        addressOf(effects),
        addressOf(pulls),
        addressOf(shares),
        addressOf(sds),
        effects.length,
        l1,
        l2,
        intercept,
        addressOf(results),
      )
      const [excess, slope] = [total * intercept + others + results[0], Math.max(total - results[1], 1e-14 * total)]
      if (!(excess ** 2 > (slope * tolerance) / 100)) break
      if (excess > 0) high = intercept
      else low = intercept
      intercept -= excess / slope
      if (!(intercept > low && intercept < high)) intercept = (low + high) / 2
    }
    return results[0]
  }

  /** Moves to the blend of the last sweeps whose moves cancel best, if that lowers the objective. */
  private accelerate(l1: number, l2: number): void {
    const { history, state, effects, gram } = this
    scoped(() => {
      const [moves, products] = [matrix(ANDERSON_DEPTH, effects.length), matrix(ANDERSON_DEPTH, ANDERSON_DEPTH, zeros)]
      for (let i = 0; i < ANDERSON_DEPTH; i++) {
        const move = copy(rowOf(moves, i), rowOf(history, i + 1).subarray(0, effects.length))
        addScaled(move, rowOf(history, i), -1)
        multiply(move, move, gram.sds)
      }
      addProducts(products, moves, { ...moves })
      const overlaps = new SmallMatrix(range(0, ANDERSON_DEPTH).map((i) => [...rowOf(products, i)]))
      const scale = overlaps.trace()
      if (!(scale > 0)) return
      overlaps.div(scale).add(SmallMatrix.eye(ANDERSON_DEPTH, ANDERSON_DEPTH, 1e-13))
      const weights = solveSmall(overlaps, SmallMatrix.ones(ANDERSON_DEPTH, 1)).to1DArray()
      const last = rowOf(history, ANDERSON_DEPTH)
      // Taken about the last state, so that large weights multiply only small differences.
      const step = zeros(state.length)
      for (let i = 1; i < ANDERSON_DEPTH; i++) addScaled(rowOf(history, i), last, -1)
      addRows(step, part(history, 1, ANDERSON_DEPTH - 1), copyOf(weights), 1 / sum(weights), ANDERSON_DEPTH - 1)
      const before = this.objective(l1, l2)
      for (const share of [1, 0.25]) {
        addScaled(state, step, share)
        if (this.objective(l1, l2) <= before + 1e-15) return
        copy(state, last)
      }
    })
  }

  private objective(l1: number, l2: number): number {
    const { gram, effects } = this
    const once = copy(this.scratch[0].subarray(0, effects.length), this.fromLater)
    let value =
      (gram.squareOf(effects, once) - dot(gram.shares, effects) ** 2 / gram.total) / 2 - dot(this.pulls, effects)
    for (let slot = 0; slot < effects.length; slot++) {
      const size = Math.abs(effects[slot] * gram.sds[slot])
      value += size * (l1 + (l2 / 2) * size)
    }
    return value
  }
}
