// Minimises ½βᵀKβ − yᵀβ + ε·|β|₁ with Σβ = 0 and |β| ≤ cost, the dual of ε-SVR, by moving weight between two rows at a
// time. The pair is chosen by its second-order gain (Fan, Chen and Lin, 2005). K has ones on its diagonal.
// Where rows have weights, each row's bound is the cost times its weight.
import { addressOf, assembly, floats, zeros, type Matrix, type Vector } from '../compute/workspace'

const MOST_STEPS_PER_ROW = 2000

export class SupportVectorSolver {
  readonly weights: Vector
  /** y − Kβ */
  private readonly errors: Vector
  /** Added to a row's error, these give what raising its weight would gain, and what lowering it would lose. */
  private readonly raising: Vector
  private readonly lowering: Vector

  /** `kernel` must hold a finite value past the end of each row, since the scans go by pairs. */
  constructor(
    private readonly kernel: Matrix,
    target: Float64Array,
    private readonly epsilon: number,
    private readonly rowWeights: Float64Array | null = null,
  ) {
    const padded = target.length + 1
    this.weights = zeros(target.length)
    this.errors = zeros(padded)
    this.errors.set(target)
    this.raising = floats(padded).fill(-Infinity)
    this.lowering = floats(padded).fill(Infinity)
  }

  /** Goes on from the solution for a lower cost, until no pair misses the optimality conditions by `tolerance`. */
  solve(cost: number, tolerance: number): boolean {
    const { weights, errors, raising, lowering } = this
    const { data, stride, rows: count } = this.kernel
    const [errorsAt, raisingAt, loweringAt, kernelAt] = [errors, raising, lowering, data].map((v) => addressOf(v))
    for (let row = 0; row < count; row++) this.setWeight(row, weights[row], cost)
    let up = assembly.moveAndFindHighest(errorsAt, kernelAt, kernelAt, 0, raisingAt, count)
    for (let steps = 0; steps < MOST_STEPS_PER_ROW * count; steps++) {
      const upAt = addressOf(data, stride * up)
      const highest = errors[up] + raising[up]
      const down = assembly.findPartner(errorsAt, loweringAt, upAt, highest, tolerance, count)
      if (down < 0) return true
      // A weight stops at zero, where the slope of |β| changes, or at the cost.
      const ceiling = weights[up] < 0 ? 0 : this.boundOf(up, cost)
      const floor = weights[down] > 0 ? 0 : -this.boundOf(down, cost)
      const best = (highest - errors[down] - lowering[down]) / Math.max(2 - 2 * data[up * stride + down], 1e-12)
      const step = Math.min(best, ceiling - weights[up], weights[down] - floor)
      this.setWeight(up, ceiling - weights[up] - step < 1e-12 * step ? ceiling : weights[up] + step, cost)
      this.setWeight(down, weights[down] - floor - step < 1e-12 * step ? floor : weights[down] - step, cost)
      up = assembly.moveAndFindHighest(errorsAt, upAt, addressOf(data, stride * down), step, raisingAt, count)
    }
    return false
  }

  /** The middle of the range that the optimality conditions leave it. */
  intercept(): number {
    let [highest, lowest] = [-Infinity, Infinity]
    for (let row = 0; row < this.weights.length; row++) {
      highest = Math.max(highest, this.errors[row] + this.raising[row])
      lowest = Math.min(lowest, this.errors[row] + this.lowering[row])
    }
    return (highest + lowest) / 2
  }

  private boundOf(row: number, cost: number): number {
    return this.rowWeights ? cost * this.rowWeights[row] : cost
  }

  private setWeight(row: number, weight: number, cost: number): void {
    const [{ epsilon }, bound] = [this, this.boundOf(row, cost)]
    this.weights[row] = weight
    this.raising[row] = weight >= bound ? -Infinity : weight < 0 ? epsilon : -epsilon
    this.lowering[row] = weight <= -bound ? Infinity : weight > 0 ? -epsilon : epsilon
  }
}
