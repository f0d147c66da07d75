import type { Params, ScoredModel } from './comparison'
import { formatNumber } from './format'
import { t, type MessageKey } from './wording'

type Candidate = ScoredModel['curve'][number]

/** A tuning error, and one standard error either side of it. */
export interface Errors {
  error: number
  low: number
  high: number
}

export interface CurvePoint extends Errors {
  value: Params[string]
  chosen: boolean
}

/** Log loss or deviance where there is one; otherwise RMSE, on the scale that the model is fitted on. */
export function errorsOf(
  { logLoss, deviance }: Pick<ScoredModel, 'logLoss' | 'deviance'>,
  { loss, se }: Candidate,
): Errors {
  const [low, error, high] = [Math.max(0, loss - se), loss, loss + se].map(
    logLoss === null && deviance === undefined ? Math.sqrt : Number,
  )
  return { error, low, high }
}

/**
 * The tuning error at each value of one parameter, rising, with the others as chosen. Where the others' values differ
 * with it, as λ's do with α, they are at their best.
 */
export function curveAlong(
  model: Pick<ScoredModel, 'curve' | 'params' | 'logLoss' | 'deviance'>,
  parameter: string,
): CurvePoint[] {
  const { curve, params } = model
  if (!Object.hasOwn(params, parameter)) return []
  const others = Object.keys(params).filter((name) => name !== parameter)
  const slice = curve.filter((candidate) => others.every((name) => candidate.params[name] === params[name]))
  const byValue = Map.groupBy(slice.length > 1 ? slice : curve, (candidate) => candidate.params[parameter])
  return [...byValue]
    .map(([value, candidates]) => ({
      value,
      chosen: value === params[parameter],
      ...errorsOf(
        model,
        candidates.reduce((best, other) => (other.loss < best.loss ? other : best)),
      ),
    }))
    .sort((a, b) => (a.value < b.value ? -1 : 1))
}

export function parameterName(parameter: string): string {
  return t(`parameter.${parameter}` as MessageKey)
}

export function parameterValue(value: Params[string]): string {
  return typeof value === 'number' ? formatNumber(value) : t(`models.option.${value}` as MessageKey)
}
