import type { LinearModel } from './model'
import { lambda, penalised, penaltySeries } from './penalty'

export const lasso: LinearModel = {
  name: 'lasso',
  parameters: [lambda],
  series: (grid, shape) => [penaltySeries(grid, 1, shape)],
  ...penalised(() => 1),
}
