import type { Model } from './model'
import { fitPenalised, lambda, penaltyParams, penaltySeries } from './penalty'

export const ridge: Model = {
  name: 'ridge',
  parameters: [lambda],
  series: (grid, wide) => [penaltySeries(grid.lambda, 0, wide)],
  params: (training, series) => penaltyParams(training, series, 0),
  fit: (training, series, purpose) => fitPenalised(training, series, 0, purpose),
}
