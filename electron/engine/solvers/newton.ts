// Minimises a family's mean loss + l1·|b|₁ + (l2/2)·|b|² by proximal Newton steps: each solves a least-squares problem.
// The gradient is always exact. The curvature may be frozen at an earlier point, which costs steps but no accuracy.
import { distance } from '../compute/elementwise'
import { addScaled, copy, dot } from '../compute/kernels'
import { floats, zeros, type Vector } from '../compute/workspace'
import type { Derivatives } from '../families/family'
import type { Likelihood } from '../matrix/training'
import { curvatureOf, type Curvature } from './curvature'

/** A Newton step that promises less than this is short enough to take unchecked. */
const SAFE_DECREMENT = 1e-5
const MOST_HALVINGS = 30
const MOST_STEPS = 200

/** How one kind of fit takes its steps. */
export interface StepRule {
  l1: number
  l2: number
  /** Writes the minimum of the quadratic model, and says whether it was found. */
  propose(out: Vector): boolean
  /** Hears that the model has moved. */
  refresh(gramChanged: boolean): void
  /** The curvature is worked out again when it has drifted this far, as a share of its sum, or after this many steps. */
  stale: { drift: number; steps: number }
}

export class Newton {
  intercept: number
  /** The mean loss. */
  loss = 0
  readonly coefficients: Vector
  /** Z·b: η without the intercept. */
  readonly scores: Vector
  readonly curvature: Curvature
  /** Where the last step that was proposed leads, and the loss to expect there. */
  readonly next: { coefficients: Vector; intercept: number; loss: number }
  /** That step, and what it adds to `scores` once it is taken. */
  readonly step: Vector
  private readonly moves: Vector
  private readonly derivatives: Derivatives
  private readonly frozen: Vector
  private frozenTotal: number
  /** The move of the intercept alone that the residuals call for. They are held less what it would take up. */
  private interceptStep = 0
  private interceptMove = 0
  private decrement = Infinity
  private readonly ones: Vector
  private readonly origin: Vector

  /** Starts from the best fit without terms. */
  constructor(private readonly likelihood: Likelihood) {
    const { family, matrix: terms, target, weights } = likelihood
    const { rows, size } = terms
    this.ones = floats(rows).fill(1)
    this.intercept = family.link(dot(target, weights ?? this.ones) / dot(this.ones, weights ?? this.ones))
    ;[this.coefficients, this.step, this.origin] = [zeros(size), zeros(size), zeros(size)]
    this.next = { coefficients: zeros(size), intercept: this.intercept, loss: 0 }
    ;[this.scores, this.moves, this.frozen] = [zeros(rows), zeros(rows), floats(rows).fill(1)]
    this.derivatives = { residuals: floats(rows), curvatures: floats(rows) }
    this.frozenTotal = rows
    this.curvature = curvatureOf(terms, this.frozen)
    this.evaluate()
    this.update(true)
  }

  /** The mean of the frozen curvatures. */
  get meanCurvature(): number {
    return this.frozenTotal / this.scores.length
  }

  /** Steps until the next one's decrement, about twice what it would gain, is below `limit`. That one is left in `next`. */
  minimise(rule: StepRule, limit: (loss: number) => number): boolean {
    const { next, step, coefficients } = this
    for (let steps = 1; steps <= MOST_STEPS; steps++) {
      const isSolved = rule.propose(next.coefficients)
      addScaled(copy(step, next.coefficients), coefficients, -1)
      const { square, shift, slope } = this.curvature.measure(step)
      const interceptGain = this.interceptStep ** 2 * this.meanCurvature
      this.decrement = square + rule.l2 * dot(step, step) + interceptGain
      this.interceptMove = this.interceptStep - shift
      next.intercept = this.intercept + this.interceptMove
      next.loss = this.loss - slope + (square - interceptGain) / 2
      if (this.decrement < limit(this.loss)) return isSolved
      this.advance(rule, steps % rule.stale.steps === 0)
    }
    return false
  }

  /** Moves to `next`, or as far towards it as lowers the penalised loss. */
  advance({ l1, l2, stale, refresh }: StepRule, mustReweigh: boolean): void {
    const {
      coefficients,
      step,
      moves,
      derivatives: { curvatures },
    } = this
    const objective = (): number =>
      this.loss + l1 * distance(coefficients, this.origin) + (l2 / 2) * dot(coefficients, coefficients)
    this.likelihood.matrix.times(step, moves)
    const move = (share: number): void => {
      addScaled(coefficients, step, share)
      addScaled(this.scores, moves, share)
      this.intercept += share * this.interceptMove
      this.evaluate()
    }
    const before = objective()
    const isWorse = (): boolean => this.decrement > SAFE_DECREMENT && !(objective() <= before)
    move(1)
    for (let halvings = 1; halvings <= MOST_HALVINGS && isWorse(); halvings++) move(-(0.5 ** halvings))
    const isStale = mustReweigh || distance(curvatures, this.frozen) > stale.drift * dot(curvatures, this.ones)
    this.update(isStale)
    refresh(isStale)
  }

  /** The most that the last step would have changed any row's η, had it been taken whole. */
  reach(): number {
    return this.moves.reduce((most, move) => Math.max(most, Math.abs(move + this.interceptMove)), 0)
  }

  /** The mean of the squared Pearson residuals. */
  pearson(): number {
    const { residuals, curvatures } = this.derivatives
    const squares = residuals.reduce(
      (total, residual, i) => total + (residual + this.interceptStep * this.frozen[i]) ** 2 / curvatures[i],
      0,
    )
    return squares / residuals.length
  }

  private evaluate(): void {
    const { likelihood, scores } = this
    this.loss =
      (likelihood.offset + likelihood.family.derivatives(this.derivatives, likelihood, scores, this.intercept)) /
      scores.length
  }

  /** Brings the quadratic model to the point that was last evaluated. */
  private update(reweighs: boolean): void {
    const { residuals, curvatures } = this.derivatives
    if (reweighs) {
      this.frozenTotal = dot(copy(this.frozen, curvatures), this.ones)
      this.curvature.reweigh()
    }
    this.interceptStep = dot(residuals, this.ones) / this.frozenTotal
    addScaled(residuals, this.frozen, -this.interceptStep)
    this.curvature.recentre(this.coefficients, this.scores, residuals)
  }
}
