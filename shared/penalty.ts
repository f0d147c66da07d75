import type { Comparison, LinearResult } from './comparison'
import { effectsOf, type Effect } from './effects'
import { errorsOf, type Errors } from './tuning'

/** A penalised model at one λ, with its other parameters as chosen. */
export interface Stop extends Errors {
  lambda: number
  featureCount: number
  intercept: number
  /** Its position in the model's `path`. */
  position: number
}

/** The position of the λ that is nearest on a log scale. */
export function nearest(lambdas: readonly number[], lambda: number): number {
  const distances = lambdas.map((other) => Math.abs(Math.log(other / (lambda || Number.MIN_VALUE))))
  return lambda === 0 ? lambdas.indexOf(Math.min(...lambdas)) : distances.indexOf(Math.min(...distances))
}

/** By rising λ. A log axis has no place for λ = 0. */
export function stopsOf(model: LinearResult): Stop[] {
  const { path, curve, params } = model
  const points = curve.filter((point) => point.params.alpha === params.alpha && Number(point.params.lambda) > 0)
  if (!path?.lambdas.length) return []
  return points
    .map((point) => {
      const lambda = Number(point.params.lambda)
      const position = nearest(path.lambdas, lambda)
      const [featureCount, intercept] = [path.featureCounts[position], path.intercepts[position]]
      return { lambda, ...errorsOf(model, point), position, featureCount, intercept }
    })
    .filter(({ lambda, position }) => Math.abs(path.lambdas[position] / lambda - 1) < 1e-6)
    .sort((a, b) => a.lambda - b.lambda)
}

export function effectsAt({ terms }: Comparison, { path }: LinearResult, { position }: Stop): Effect[] {
  return effectsOf(path?.lines.map(({ term, estimates }) => [terms[term], estimates[position]] as const) ?? [])
}

/** The same penalty in the form RSS + λ₁·|b|₁ + λ₂·|b|². */
export function textbookPenalties(
  { rows, targetSd }: Pick<Comparison, 'rows' | 'targetSd'>,
  { name, params }: Pick<LinearResult, 'name' | 'params'>,
  lambda: number,
): { lambda1: number; lambda2: number } {
  const alpha = Number(params.alpha ?? (name === 'ridge' ? 0 : 1))
  return { lambda1: 2 * rows * lambda * alpha, lambda2: (rows * lambda * (1 - alpha)) / targetSd }
}
