import type { ModelName, Params, Response } from './comparison'
import type { Notice } from './notice'

/** A figure that does not exist is null: after shrinkage or selection, that is every test. */
export interface Coefficient {
  name: string
  /** Null when it grows without end, because the term separates the two outcomes. */
  estimate: number | null
  standardError: number | null
  pValue: number | null
  vif: number | null
}

/** One model on all rows. Its figures describe those rows, and are no score. */
export interface Fit {
  model: ModelName
  response: Response
  params: Params
  rows: number
  coefficients: Coefficient[]
  r2: number | null
  logLoss: number | null
  adjustedR2: number | null
  residualSd: number | null
  fStatistic: number | null
  aic: number | null
  bic: number | null
  notices: Notice[]
}
