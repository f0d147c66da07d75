import { sum } from '../../arrays'
import type { Sample } from '../../design/training'
import { addRowDots, addScaled, addSparseRows, dot } from '../../linalg/kernels'
import { clear, floats, zeros } from '../../linalg/workspace'
import { logLoss, logOddsOf, probabilityOf } from '../../log-odds'

/** A Newton step that promises less than this is short enough to take unchecked. */
const SAFE_DECREMENT = 1e-5
const SMALLEST_WEIGHT = 1e-15

/**
 * Where a logistic fit stands, and the quadratic model of its loss there. The gradient is always exact; the weights
 * that give the curvature may be frozen at an earlier point, which costs steps but no accuracy.
 */
export class LogisticPoint {
  intercept: number
  readonly coefficients: Float64Array
  /** Z·b: the log-odds without the intercept. */
  readonly scores: Float64Array
  readonly frozenWeights: Float64Array
  /** y − p, less what a move of the intercept alone would take up. */
  readonly residuals: Float64Array
  private readonly weights: Float64Array
  private interceptStep = 0
  readonly proposal: { intercept: number; coefficients: Float64Array; scores: Float64Array }

  /** Starts from the best fit without terms. */
  constructor(private readonly sample: Sample) {
    const { count, length } = sample.terms
    this.intercept = logOddsOf(sum(sample.target) / length)
    this.coefficients = zeros(count)
    this.scores = zeros(length)
    this.weights = floats(length)
    this.residuals = floats(length)
    this.frozenWeights = floats(length).fill(1)
    this.proposal = { intercept: 0, coefficients: floats(count), scores: floats(length) }
    this.evaluate()
    this.freezeWeights()
  }

  freezeWeights(): void {
    this.frozenWeights.set(this.weights)
    this.evaluate()
  }

  /** How far the weights are from the frozen ones, as a share of their sum. */
  drift(): number {
    let gap = 0
    for (let i = 0; i < this.weights.length; i++) gap += Math.abs(this.weights[i] - this.frozenWeights[i])
    return gap / sum(this.weights)
  }

  /** The direction in which the loss falls, with the intercept following. */
  gradient(out: Float64Array): void {
    addRowDots(clear(out), this.sample.terms, this.residuals, 1 / this.residuals.length)
  }

  loss({ intercept, scores }: { intercept: number; scores: Float64Array } = this): number {
    const { target } = this.sample
    let total = 0
    for (let i = 0; i < target.length; i++) total += logLoss(intercept + scores[i], target[i])
    return total / target.length
  }

  /** Notes a move. `decrement` is about twice what it would gain; `reach` the most that any log-odds would change. */
  propose(coefficients: Float64Array, l2: number): { decrement: number; reach: number } {
    const { proposal, scores, frozenWeights } = this
    proposal.coefficients.set(coefficients)
    addSparseRows(clear(proposal.scores), this.sample.terms, proposal.coefficients)
    const shift = (dot(frozenWeights, proposal.scores) - dot(frozenWeights, scores)) / sum(frozenWeights)
    const interceptMove = this.interceptStep - shift
    proposal.intercept = this.intercept + interceptMove
    let [squares, reach, stride] = [0, 0, 0]
    for (let i = 0; i < scores.length; i++) {
      const move = proposal.scores[i] - scores[i] + interceptMove
      squares += frozenWeights[i] * move * move
      reach = Math.max(reach, Math.abs(move))
    }
    for (let j = 0; j < coefficients.length; j++) stride += (coefficients[j] - this.coefficients[j]) ** 2
    return { decrement: squares / scores.length + l2 * stride, reach }
  }

  /** Moves to the proposal, or as far towards it as lowers the penalised loss. */
  advance(penalty: (coefficients: Float64Array) => number, decrement: number): void {
    const { proposal } = this
    if (decrement > SAFE_DECREMENT) {
      const before = this.loss() + penalty(this.coefficients)
      for (
        let halvings = 0;
        halvings < 30 && !(this.loss(proposal) + penalty(proposal.coefficients) <= before);
        halvings++
      ) {
        proposal.intercept = (proposal.intercept + this.intercept) / 2
        for (const name of ['coefficients', 'scores'] as const)
          proposal[name].forEach((value, i) => (proposal[name][i] = (value + this[name][i]) / 2))
      }
    }
    this.intercept = proposal.intercept
    this.coefficients.set(proposal.coefficients)
    this.scores.set(proposal.scores)
    this.evaluate()
  }

  private evaluate(): void {
    const { weights, residuals, frozenWeights, scores, intercept } = this
    const { target } = this.sample
    for (let i = 0; i < target.length; i++) {
      const probability = probabilityOf(intercept + scores[i])
      weights[i] = Math.max(probability * (1 - probability), SMALLEST_WEIGHT)
      residuals[i] = target[i] - probability
    }
    this.interceptStep = sum(residuals) / sum(frozenWeights)
    addScaled(residuals, frozenWeights, -this.interceptStep)
  }
}
