import type { Model } from './model'
import { fitPenalised, lambda, penaltyParams, penaltySeries } from './penalty'

export const lasso: Model = {
  name: 'lasso',
  parameters: [lambda],
  series: (grid, wide) => [penaltySeries(grid.lambda, 1, wide)],
  params: (training, series) => penaltyParams(training, series, 1),
  fit: (training, series, purpose) => fitPenalised(training, series, 1, purpose),
}
