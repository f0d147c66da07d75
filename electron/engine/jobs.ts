import { pickCells } from './pick-cells'
import { describeOutcomes } from './design/outcomes'
import { viewFeature } from './screening/feature-view'
import { heatMap } from './screening/heat-map'
import { holdFixed } from './screening/hold-fixed'
import { rank } from './screening/rank'
import { compareWithoutLeaks, keptColumns, screen } from './screening/screen'
import { compare } from './validation/compare'
import { fit } from './validation/fit'

/** Everything that the engine can be asked. */
export const jobs = {
  describeOutcomes,
  rank,
  viewFeature,
  heatMap,
  holdFixed,
  screen,
  keptColumns,
  compareWithoutLeaks,
  compare,
  fit,
  pickCells,
}

export type JobName = keyof typeof jobs
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1]
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>
