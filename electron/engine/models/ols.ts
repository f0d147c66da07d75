import type { Model } from './model'
import { leastSquares } from './solvers/least-squares'

export const ols: Model = {
  name: 'ols',
  parameters: [],
  needsMoreRowsThanColumns: true,
  series: () => [{ fixed: {}, values: [0], relative: false, planned: 1 }],
  params: () => [{}],
  fit: (training, _series, purpose) => leastSquares(training, purpose === 'reported'),
}
