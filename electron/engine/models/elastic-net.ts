import { linearModel } from './linear-model'
import { valuesFor } from './model'
import { lambda, penalised, penaltySeries } from './penalty'

const MIXES = [0.25, 0.5, 0.75]

export const elasticNet = linearModel({
  name: 'elastic-net',
  parameters: [lambda, { name: 'alpha', min: 0, max: 1, defaults: MIXES }],
  series: (grid, shape) => valuesFor(grid, 'alpha', MIXES).map((alpha) => penaltySeries(grid, alpha, shape, { alpha })),
  ...penalised((series) => Number(series.fixed.alpha)),
})
