import { linearModel } from './linear-model'
import { lambda, penalised, penaltySeries } from './penalty'

export const lasso = linearModel({
  name: 'lasso',
  hasCriteria: true,
  parameters: [lambda],
  series: (grid, shape) => [penaltySeries(grid, 1, shape)],
  ...penalised(() => 1),
})
