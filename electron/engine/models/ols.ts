import type { ModelName } from '@shared/comparison'
import { factsOf } from '@shared/responses'
import { leastSquares } from '../solvers/least-squares'
import { maximiseLikelihood } from '../solvers/maximum-likelihood'
import { linearModel, type LinearLearner } from './linear-model'

/** No penalty: least squares, or the family's own likelihood. */
export const plainModel = (name: ModelName): LinearLearner => ({
  name,
  takes: (family) => factsOf(family).plainModel === name,
  cost: 0,
  parameters: [],
  needsMoreRowsThanColumns: true,
  series: () => [{ fixed: {}, parameter: null, values: [0] }],
  leastSquares: (training, _series, purpose) => leastSquares(training, purpose === 'reported'),
  likelihood: ({ likelihood }, _series, purpose) => maximiseLikelihood(likelihood, purpose === 'reported'),
})

export const ols = linearModel(plainModel('ols'))
