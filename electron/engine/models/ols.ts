import type { LinearModel } from './model'
import { leastSquares } from '../solvers/least-squares'

export const ols: LinearModel = {
  name: 'ols',
  kind: 'linear',
  takes: { amounts: true, yesNo: false },
  cost: 0,
  parameters: [],
  needsMoreRowsThanColumns: true,
  series: () => [{ fixed: {}, parameter: null, values: [0] }],
  fit: (training, _series, purpose) => leastSquares(training, purpose === 'reported'),
}
