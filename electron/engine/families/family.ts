import type { Band, Response } from '@shared/comparison'
import type { Column } from '@shared/dataset'
import type { Expression } from '@shared/expression/expression'
import type { Vector } from '../compute/workspace'

/** Some rows' responses, and how much each row counts; null if all count alike. */
export interface Observed<Values = Float64Array> {
  target: Values
  weights: Values | null
}

/** By row, and times its weight: minus the first derivative of the loss in η, and the second. */
export interface Derivatives {
  residuals: Vector
  curvatures: Vector
}

/**
 * One kind of target. Models predict η, whose `inverse` is the response's mean, and minimise the weighted mean of
 * `loss`. Each link is its distribution's canonical one, so a row's curvature is also its variance.
 */
export interface Family {
  kind: Response['kind']
  link(mean: number): number
  inverse(eta: number): number
  /** `predictionOf`, for the exports. */
  expression(eta: Expression): Expression
  /** Half the unit deviance: 0 for a perfect prediction. */
  loss(eta: number, response: number): number
  /**
   * Fills `out` for η = `scores` + `intercept`, and gives the weighted sum of `loss`, less that of `lossOffset`.
   * The vectors are as `compute/elementwise.ts` takes them. Held-out rows are `capped`, as in `loss`.
   */
  derivatives(out: Derivatives, rows: Observed<Vector>, scores: Vector, intercept: number, capped?: boolean): number
  /** The part of `loss` that no prediction changes. */
  lossOffset?(response: number): number
  /** The loss is a square, so cross-products stand for the rows, and one Newton step is the whole fit. */
  isQuadratic: boolean
  /** The noise has a size of its own, which the residuals estimate. Otherwise the mean fixes it. */
  hasDispersion: boolean
  /** The s of the penalties, for a response of this mean and standard deviation. */
  penaltyUnit(mean: number, sd: number): number
  /** Where the response is not the target itself. */
  transform?: { forward(value: number): number; back(response: number): number }
  /** The response names one of two outcomes: folds share both out, and no value of it is extreme. */
  isBinary: boolean
  /** Users are shown this multiple of the loss: the squared error, the log loss or the deviance. */
  lossScale: number
  /** The name of that score, where it decides between models. Null where the RMSE does. */
  deciding: 'logLoss' | 'deviance' | null
  /** Further scores of some predictions, in the target's own units. */
  metrics?(predictions: Float64Array, rows: Observed): { auc: number | null; bands: Band[] }
  /** Refuses a column that cannot be such a target. */
  check?(column: Column): void
}

/** From η to the target's own units, or to a probability. */
export function predictionOf({ inverse, transform }: Family, eta: number): number {
  return transform ? transform.back(inverse(eta)) : inverse(eta)
}

export function etaOf({ link, transform }: Family, prediction: number): number {
  return link(transform ? transform.forward(prediction) : prediction)
}
