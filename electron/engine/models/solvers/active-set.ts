// Minimises ½bᵀGb − cᵀb + l1·|b|₁ + (l2/2)·|b|² along a falling path of penalties. With the non-zero terms and their
// signs held fixed this is a linear system, so the solver alternates between solving it and letting terms in or out.
// Unlike coordinate descent, it is no slower on correlated columns. It stops only when the optimality conditions hold.
import { largestSize } from '../../arrays'
import type { Products } from '../../design/products'
import { addScaled, copy, dot, pickBeyond } from '../../linalg/kernels'
import { floats, integers, matrix, rowOf, scoped, zeros } from '../../linalg/workspace'
import type { Solutions } from '../model'
import { ActiveFactor } from './active-factor'
import { approach } from './approach'
import { SMALLEST_RIDGE } from './lanczos'

/** How far the conditions may be missed, as a share of l1. The duality gap is then under about half that of var(y). */
export const SLACK = { exact: 1e-9, tuning: 1e-4, passing: 0.02 }
const MOST_ROUNDS = 500
const MOST_STEPS = 50

export class ActiveSetSolver {
  private readonly active: ActiveFactor
  /** By position in the active set. */
  private readonly weights: Float64Array
  private readonly signs: Float64Array
  private readonly residual: Float64Array
  private readonly preconditioned: Float64Array
  private readonly direction: Float64Array
  private readonly response: Float64Array
  /** By term. */
  private readonly gradient: Float64Array
  private readonly guess: Float64Array
  private readonly isActive: Uint8Array
  private readonly entrants: Int32Array
  /** The last two values of l1, and the solution at the earlier one. */
  private lastL1 = NaN
  private earlierL1 = NaN
  private readonly earlierGradient: Float64Array
  private readonly earlierWeights: Float64Array
  /** The earlier gradient is that of the earlier weights: no term has left since, and the products are as they were. */
  private isEarlierWhole = false
  /** Steps spent because the factor was made for an earlier l2. */
  private wastedSteps = 0

  constructor(private readonly products: Products) {
    const { size } = products
    this.active = new ActiveFactor(products, SMALLEST_RIDGE)
    this.weights = floats(size)
    this.signs = floats(size)
    this.residual = floats(size)
    this.preconditioned = floats(size)
    this.direction = floats(size)
    this.response = floats(size)
    this.gradient = floats(size)
    this.gradient.set(products.correlations)
    this.isActive = new Uint8Array(size)
    this.entrants = integers(size)
    this.earlierGradient = floats(size)
    this.earlierWeights = floats(size)
    this.guess = floats(size)
  }

  /** Moves to the solution for these penalties, and says whether it got there. */
  solve(l1: number, l2: number, slack: number): boolean {
    const { active, weights, signs, residual, gradient } = this
    // Factorising costs about as much as size/8 steps.
    if (active.shift !== l2 && this.wastedSteps >= active.size / 8) {
      active.reshift(l2)
      this.wastedSteps = 0
    }
    const ahead = this.anticipate(l1)
    for (let round = 0; round < MOST_ROUNDS; round++) {
      for (let i = 0; i < active.size; i++) residual[i] = gradient[active.terms[i]] - l2 * weights[i] - l1 * signs[i]
      const tolerance = slack * l1 + 1e-14 * (1 + dot(weights, signs, active.size))
      const pulls = round ? gradient : ahead
      const hasGrown = pulls !== null && this.admit(pulls, l1, tolerance)
      if (pulls === gradient && !hasGrown && largestSize(residual, active.size) <= tolerance) return true
      this.descend(l2, tolerance / 2)
      this.products.gradient(active.terms, weights, active.size, l1, gradient)
    }
    return false
  }

  /** Takes up a change in the products' correlations, and perhaps in G. */
  refresh(gramChanged: boolean, l2: number): void {
    const { active } = this
    this.isEarlierWhole = false
    if (gramChanged) active.reshift(l2)
    this.products.gradient(active.terms, this.weights, active.size, Infinity, this.gradient)
  }

  writeTo(coefficients: Float64Array): void {
    for (let i = 0; i < this.active.size; i++) coefficients[this.active.terms[i]] = this.weights[i]
  }

  /**
   * Between two changes of its terms, a path is nearly straight. This carries its last stride on to `l1`, weights and
   * all if it can, and gives the gradient there: the true one if it moved the weights, and otherwise a guess.
   */
  private anticipate(l1: number): Float64Array | null {
    const { active, weights, signs, gradient, guess, direction, earlierGradient, earlierWeights, lastL1 } = this
    if (l1 === lastL1) return null
    const stride = (lastL1 - l1) / (this.earlierL1 - lastL1)
    const carryOn = (out: Float64Array, now: Float64Array, earlier: Float64Array, length: number): void => {
      addScaled(copy(out, now), now, stride, length)
      addScaled(out, earlier, -stride, length)
      copy(earlier, now)
    }
    carryOn(guess, gradient, earlierGradient, guess.length)
    carryOn(direction, weights, earlierWeights, active.size)
    let canMove = this.isEarlierWhole
    this.earlierL1 = lastL1
    this.lastL1 = l1
    this.isEarlierWhole = this.products.isExact
    if (!(stride > 0 && stride < 2)) return null
    for (let i = 0; canMove && i < active.size; i++) canMove = direction[i] * signs[i] > 0
    if (!canMove) return guess
    copy(weights, direction)
    return copy(gradient, guess)
  }

  /** Lets in the terms that most break the conditions: a few, since neighbours often break them together. */
  private admit(gradient: Float64Array, l1: number, tolerance: number): boolean {
    const { active, isActive } = this
    const count = pickBeyond(this.entrants, gradient, l1 + tolerance)
    let admitted: number[] = []
    for (let i = 0; i < count; i++) if (!isActive[this.entrants[i]]) admitted.push(this.entrants[i])
    if (!admitted.length) return false
    admitted.sort((a, b) => Math.abs(gradient[b]) - Math.abs(gradient[a]))
    // Exact twins enter together and share their weight, so that their order in the table decides nothing.
    const last = admitted.at(7 + (active.size >> 2))
    if (last !== undefined)
      admitted = admitted.filter((term) => Math.abs(gradient[term]) >= Math.abs(gradient[last]) * (1 - 1e-12))
    for (const [index, term] of admitted.entries()) {
      const position = active.size + index
      isActive[term] = 1
      this.weights[position] = this.earlierWeights[position] = 0
      this.signs[position] = Math.sign(gradient[term])
      this.residual[position] = this.gradient[term] - l1 * this.signs[position]
    }
    active.add(admitted)
    return true
  }

  /**
   * Conjugate gradients on the active terms, preconditioned by the factor: one step, if that was made for this l2.
   * A step stops where a weight reaches zero, and that term leaves.
   */
  private descend(l2: number, tolerance: number): void {
    const { active, weights, signs, residual, preconditioned, direction, response } = this
    let previous = 0
    for (let steps = 0; steps < MOST_STEPS && largestSize(residual, active.size) > tolerance; steps++) {
      const { size, shift } = active
      for (let i = 0; i < size; i++) preconditioned[i] = residual[i]
      active.solve(preconditioned)
      const progress = dot(residual, preconditioned, size)
      const carry = steps ? progress / previous : 0
      previous = progress
      if (steps) this.wastedSteps++
      for (let i = 0; i < size; i++) {
        // The factor has already done the product: (G + l2·I)·z = residual + (l2 − shift)·z.
        const product = residual[i] + (l2 - shift) * preconditioned[i]
        direction[i] = steps ? preconditioned[i] + carry * direction[i] : preconditioned[i]
        response[i] = steps ? product + carry * response[i] : product
      }
      const best = progress / Math.max(dot(direction, response, size), l2 * dot(direction, direction, size))
      let length = best
      for (let i = 0; i < size; i++)
        if (direction[i] * signs[i] < 0) length = Math.min(length, -weights[i] / direction[i])
      addScaled(residual, response, -length, size)
      if (length === best) {
        addScaled(weights, direction, length, size)
        continue
      }
      for (let i = size - 1; i >= 0; i--) {
        if (direction[i] * signs[i] < 0 && -weights[i] / direction[i] <= length) this.dismiss(i)
        else weights[i] += length * direction[i]
      }
      steps = -1
    }
  }

  private dismiss(position: number): void {
    const { active } = this
    this.isActive[active.terms[position]] = 0
    this.isEarlierWhole &&= this.earlierWeights[position] === 0
    for (const vector of [this.weights, this.earlierWeights, this.signs, this.residual])
      vector.copyWithin(position, position + 1, active.size)
    active.remove(position)
  }
}

export function solveByActiveSet(products: Products, penalties: number[], alpha: number, exact: boolean): Solutions {
  const coefficients = matrix(penalties.length, products.size, zeros)
  return scoped(() => {
    const solver = new ActiveSetSolver(products)
    const converged = approach(largestSize(products.correlations) / alpha, penalties, (penalty, index) => {
      const slack = index === null ? SLACK.passing : exact ? SLACK.exact : SLACK.tuning
      const settled = solver.solve(penalty * alpha, Math.max(penalty * (1 - alpha), SMALLEST_RIDGE), slack)
      if (index !== null) solver.writeTo(rowOf(coefficients, index))
      return settled
    })
    return { coefficients, converged }
  })
}
