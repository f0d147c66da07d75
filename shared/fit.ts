import type { Tests } from './coefficient-tests'
import type { ModelName, Params, Response } from './comparison'
import type { Notice } from './notice'
import type { RowSplit } from './split'

type Coefficient = Tests['coefficients'][number] & {
  name: string
  /** Null when it grows without end, because the term separates the two outcomes. */
  estimate: number | null
}

/** One model on all rows. Its figures describe those rows, and are no score. After shrinkage or selection, every test is null. */
export interface Fit extends Tests {
  model: ModelName
  response: Response
  params: Params
  /** What its tuning and its tests followed. */
  split: RowSplit
  rows: number
  coefficients: Coefficient[]
  r2: number | null
  logLoss: number | null
  /** Only for a count. */
  deviance?: number
  notices: Notice[]
}
