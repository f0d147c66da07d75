import { linearModel } from './linear-model'
import { lambda, penalised, penaltySeries } from './penalty'

export const ridge = linearModel({
  name: 'ridge',
  parameters: [lambda],
  series: (grid, shape) => [penaltySeries(grid, 0, shape)],
  ...penalised(() => 0),
})
