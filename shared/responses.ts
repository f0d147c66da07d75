// What the screens, the exports and the report need to know of each kind of target. `families` fits and scores it.
import type { CompareSpec, ModelName, Response } from './comparison'

export interface ResponseFacts {
  /** The scale on which a straight-line model's effects add up. */
  link: 'identity' | 'log' | 'logit'
  /** The score that decides between models. Its standard error has the same name, and `Se`. */
  deciding: 'rmse' | 'logLoss' | 'deviance'
  /** The other scores that are shown, the most telling last. */
  others: ('rmse' | 'mae' | 'medianMiss' | 'r2' | 'auc')[]
  /** What tuning minimises: the squared error, of the target or of its logarithm, or else the deciding score. */
  tunedOn: 'squares' | 'logSquares' | 'logLoss' | 'deviance'
  /** A prediction is a chance, not an amount: it has no unit and no range. */
  isChance: boolean
  /** Misses are measured as ratios to the prediction, not as differences. */
  missesAreRatios: boolean
  /** The model itself expects larger misses of larger predictions. */
  expectsFunnel: boolean
  /** Where the target is whole, so is the low end of a range. */
  isCount: boolean
  /** The model without a penalty. */
  plainModel: ModelName
}

const amount: ResponseFacts = {
  link: 'identity',
  deciding: 'rmse',
  others: ['mae', 'medianMiss', 'r2'],
  tunedOn: 'squares',
  isChance: false,
  missesAreRatios: false,
  expectsFunnel: false,
  isCount: false,
  plainModel: 'ols',
}

export const RESPONSES: Record<Response['kind'], ResponseFacts> = {
  amount,
  log: { ...amount, link: 'log', tunedOn: 'logSquares', missesAreRatios: true },
  count: {
    ...amount,
    link: 'log',
    deciding: 'deviance',
    others: ['rmse', 'mae', 'medianMiss', 'r2'],
    tunedOn: 'deviance',
    expectsFunnel: true,
    isCount: true,
    plainModel: 'poisson',
  },
  'yes-no': {
    ...amount,
    link: 'logit',
    deciding: 'logLoss',
    others: ['auc'],
    tunedOn: 'logLoss',
    isChance: true,
    plainModel: 'logistic',
  },
}

export function factsOf({ kind }: Pick<Response, 'kind'>): ResponseFacts {
  return RESPONSES[kind]
}

/** Whether an error of screening, which fits by least squares, is in the target's own unit. */
export function screensInUnits(response: Response): boolean {
  return !factsOf(response).isChance && !factsOf(response).missesAreRatios
}

/** The models without a penalty are one choice, which is stored as `ols` so that it outlasts a change of target. */
export function isPlainModel(name: ModelName): boolean {
  return Object.values(RESPONSES).some(({ plainModel }) => plainModel === name)
}

/** A model's name in JSON that other programs read, where Poisson regression goes by the option that asks for it. */
export function publicName<Name extends ModelName | null>(name: Name): Name | 'ols' {
  return name === 'poisson' ? 'ols' : name
}

/** The ways in which a user can ask for a number to be taken. */
export type AskedKind = 'amount' | 'log' | 'count'

export function askedKind({ logTarget, countTarget }: Pick<CompareSpec, 'logTarget' | 'countTarget'>): AskedKind {
  return logTarget ? 'log' : countTarget ? 'count' : 'amount'
}

export function askingFor(kind: AskedKind): { logTarget: boolean; countTarget: boolean } {
  return { logTarget: kind === 'log', countTarget: kind === 'count' }
}
