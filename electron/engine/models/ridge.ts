import type { LinearModel } from './model'
import { lambda, penalised, penaltySeries } from './penalty'

export const ridge: LinearModel = {
  name: 'ridge',
  parameters: [lambda],
  series: (grid, shape) => [penaltySeries(grid, 0, shape)],
  ...penalised(() => 0),
}
