import { compare } from './compare'
import { fit } from './fit'
import { describeOutcomes } from './outcomes'
import { lagCorrelations } from './over-time/lags'
import { targetOverTime } from './over-time/target'
import { pickCells } from './pick-cells'
import { viewFeature } from './ranking/feature-view'
import { heatMap } from './ranking/heat-map'
import { holdFixed } from './ranking/hold-fixed'
import { colourFeature, strongestPair } from './ranking/pairs'
import { rank } from './ranking/rank'
import { keptColumns, screen } from './screening/screen'
import { findSegments } from './segments/find'

/** Everything that the engine can be asked. */
export const jobs = {
  describeOutcomes,
  rank,
  viewFeature,
  colourFeature,
  strongestPair,
  heatMap,
  holdFixed,
  targetOverTime,
  lagCorrelations,
  screen,
  keptColumns,
  findSegments,
  compare,
  fit,
  pickCells,
}

export type JobName = keyof typeof jobs
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1]
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>
