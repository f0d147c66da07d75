// Minimises ½bᵀGb − cᵀb + l1·|b|₁ + (l2/2)·|b|² along a falling path of penalties. With the non-zero terms and their
// signs held fixed this is a linear system, so the solver alternates between solving it and letting terms in or out.
// Unlike coordinate descent, it is no slower on correlated columns. It stops only when the optimality conditions hold.
import type { Address } from '../compute/signatures'
import { addressOf, assembly, copyOf, floats, zeros, type Vector } from '../compute/workspace'
import type { Products } from '../matrix/products'
import { ActiveFactor } from './active-factor'
import { SMALLEST_RIDGE } from './lanczos'
import type { PenalisedSolver, Precision } from './solutions'

/** How far the conditions may be missed, as a share of l1. The duality gap is then under about half that of var(y). */
const SLACK: Record<Precision, number> = { exact: 1e-9, tuning: 1e-4, passing: 0.02 }
const MOST_ROUNDS = 500

export class ActiveSetSolver implements PenalisedSolver {
  private readonly active: ActiveFactor
  /** By position in the active set. */
  private readonly weights: Vector
  private readonly gradient: Vector
  /** The address of all else that the steps in `assembly/active-set.ts` keep. */
  private readonly state: Address

  constructor(private readonly products: Products) {
    const { size } = products
    this.active = new ActiveFactor(products, SMALLEST_RIDGE)
    this.weights = floats(size)
    this.gradient = copyOf(products.correlations)
    this.state = addressOf(zeros(assembly.activeSetBytes(size) / 8))
    assembly.startActiveSet(
      this.state,
      size,
      addressOf(this.active.terms),
      addressOf(this.weights),
      addressOf(this.gradient),
    )
  }

  solve(l1: number, l2: number, precision: Precision): boolean {
    const { active, products, state } = this
    if (active.shift !== l2 && assembly.needsNewFactor(state, active.size)) active.reshift(l2)
    assembly.anticipate(state, active.size, l1, Number(products.isExact))
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const admitted = assembly.checkConditions(state, active.size, l1, l2, SLACK[precision])
      if (admitted < 0) return true
      if (admitted) active.extend(admitted)
      const { data, stride } = active.factor
      active.size = assembly.descend(state, active.size, addressOf(data), stride * 8, active.shift, l2)
      products.gradient(active.terms, this.weights, active.size, l1, this.gradient)
    }
    return false
  }

  refresh(gramChanged: boolean, l2: number): void {
    const { active } = this
    assembly.forgetEarlier(this.state)
    if (gramChanged) active.reshift(l2)
    this.products.gradient(active.terms, this.weights, active.size, Infinity, this.gradient)
  }

  writeTo(coefficients: Vector): void {
    assembly.writeWeights(this.state, this.active.size, addressOf(coefficients))
  }
}
