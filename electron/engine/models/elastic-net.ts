import type { Model } from './model'
import { falling, fitPenalised, lambda, penaltyParams, penaltySeries } from './penalty'

const MIXES = [0.25, 0.5, 0.75]

export const elasticNet: Model = {
  name: 'elastic-net',
  parameters: [lambda, { name: 'alpha', min: 0, max: 1, defaults: MIXES }],
  series: (grid, wide) =>
    falling(grid.alpha?.length ? grid.alpha : MIXES).map((alpha) => penaltySeries(grid.lambda, alpha, wide, { alpha })),
  params: (training, series) => penaltyParams(training, series, series.fixed.alpha),
  fit: (training, series, purpose) => fitPenalised(training, series, series.fixed.alpha, purpose),
}
