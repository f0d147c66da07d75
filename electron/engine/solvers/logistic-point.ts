import { distance } from '../compute/elementwise'
import { addRowDots, addScaled, addSparseRows, copy, dot } from '../compute/kernels'
import { clear, floats, zeros, type Vector } from '../compute/workspace'
import { yesNo } from '../families/yes-no'
import type { Sample } from '../matrix/training'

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
  readonly coefficients: Vector
  /** Z·b: the log-odds without the intercept. */
  readonly scores: Vector
  readonly frozenWeights: Vector
  frozenTotal: number
  /** y − p, less what a move of the intercept alone would take up. */
  readonly residuals: Vector
  /** That move. */
  interceptStep = 0
  private readonly weights: Vector
  private readonly ones: Vector
  private readonly step: Vector
  /** What the last step added to `scores`. */
  private readonly moves: Vector
  private lastInterceptMove = 0

  /** Starts from the best fit without terms. */
  constructor(private readonly sample: Sample) {
    const { rows: count, columns: length } = sample.terms
    this.ones = floats(length).fill(1)
    this.intercept = yesNo.link(dot(sample.target, this.ones) / length)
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
  gradient(out: Vector): void {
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
  advance(goal: Vector, penalty: (coefficients: Vector) => number, decrement: number): void {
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
    this.loss =
      yesNo.derivatives(
        { residuals: this.residuals, curvatures: this.weights },
        { target, weights: null },
        this.scores,
        this.intercept,
      ) / target.length
    this.centreResiduals()
  }

  private centreResiduals(): void {
    this.interceptStep = dot(this.residuals, this.ones) / this.frozenTotal
    addScaled(this.residuals, this.frozenWeights, -this.interceptStep)
  }
}
