import type { Sample } from '../matrix/training'
import { distance, logisticErrors } from '../compute/elementwise'
import { addRowDots, addScaled, addSparseRows, copy, dot } from '../compute/kernels'
import { clear, floats, zeros } from '../compute/workspace'
import { logOddsOf } from '../families/yes-no'

/** A Newton step that promises less than this is short enough to take unchecked. */
const SAFE_DECREMENT = 1e-5
const MOST_HALVINGS = 30

/**
 * Where a logistic fit stands, and the quadratic model of its loss there. The gradient is always exact; the weights
 * that give the curvature may be frozen at an earlier point, which costs steps but no accuracy.
 */
export class LogisticPoint {
  intercept: number
  /** The mean log loss. */
  loss = 0
  readonly coefficients: Float64Array
  /** Z·b: the log-odds without the intercept. */
  readonly scores: Float64Array
  readonly frozenWeights: Float64Array
  frozenTotal: number
  /** y − p, less what a move of the intercept alone would take up. */
  readonly residuals: Float64Array
  /** That move. */
  interceptStep = 0
  private readonly weights: Float64Array
  private readonly ones: Float64Array
  private readonly step: Float64Array
  /** What the last step added to `scores`. */
  private readonly moves: Float64Array
  private lastInterceptMove = 0

  /** Starts from the best fit without terms. */
  constructor(private readonly sample: Sample) {
    const { count, length } = sample.terms
    this.ones = floats(length).fill(1)
    this.intercept = logOddsOf(dot(sample.target, this.ones) / length)
    this.coefficients = zeros(count)
    this.step = floats(count)
    this.scores = zeros(length)
    this.moves = floats(length)
    this.weights = floats(length)
    this.residuals = floats(length)
    this.frozenWeights = floats(length).fill(1)
    this.frozenTotal = length
    this.evaluate()
    this.freezeWeights()
  }

  freezeWeights(): void {
    addScaled(this.residuals, this.frozenWeights, this.interceptStep)
    copy(this.frozenWeights, this.weights)
    this.frozenTotal = dot(this.weights, this.ones)
    this.centreResiduals()
  }

  /** How far the weights are from the frozen ones, as a share of their sum. */
  drift(): number {
    return distance(this.weights, this.frozenWeights) / dot(this.weights, this.ones)
  }

  /** The direction in which the loss falls, with the intercept following. */
  gradient(out: Float64Array): void {
    addRowDots(clear(out), this.sample.terms, this.residuals, 1 / this.residuals.length)
  }

  /** The most that the last step would have changed any row's log-odds, had it been taken whole. */
  reach(): number {
    return this.moves.reduce((most, move) => Math.max(most, Math.abs(move + this.lastInterceptMove)), 0)
  }

  /** The intercept's part in a step's decrement, which is about twice what the step would gain. */
  interceptDecrement(): number {
    return (this.interceptStep ** 2 * this.frozenTotal) / this.scores.length
  }

  /** Moves to these coefficients, or as far towards them as lowers the penalised loss. */
  advance(goal: Float64Array, penalty: (coefficients: Float64Array) => number, decrement: number): void {
    const { coefficients, step, moves } = this
    addScaled(copy(step, goal), coefficients, -1)
    addSparseRows(clear(moves), this.sample.terms, step)
    this.lastInterceptMove = this.interceptStep - dot(this.frozenWeights, moves) / this.frozenTotal
    const move = (share: number): void => {
      addScaled(coefficients, step, share)
      addScaled(this.scores, moves, share)
      this.intercept += share * this.lastInterceptMove
      this.evaluate()
    }
    const before = this.loss + penalty(coefficients)
    const isWorse = (): boolean => decrement > SAFE_DECREMENT && !(this.loss + penalty(coefficients) <= before)
    move(1)
    for (let halvings = 1; halvings <= MOST_HALVINGS && isWorse(); halvings++) move(-(0.5 ** halvings))
  }

  private evaluate(): void {
    const { target } = this.sample
    this.loss = logisticErrors(this.residuals, this.weights, this.scores, target, this.intercept) / target.length
    this.centreResiduals()
  }

  private centreResiduals(): void {
    this.interceptStep = dot(this.residuals, this.ones) / this.frozenTotal
    addScaled(this.residuals, this.frozenWeights, -this.interceptStep)
  }
}
