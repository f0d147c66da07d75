import type { Task } from '../compute/executor'
import type { Table } from '../compute/table'
import { scoped } from '../compute/workspace'
import { sumProducts } from '../matrix/cross-products'
import { summariseColumns } from '../matrix/summaries'
import { sumPairs } from '../selection/between-features'
import { firstByCurves } from '../selection/curve-order'
import { firstEntrants } from '../selection/lasso-order'
import { fitEither, predictChunk } from '../validation/batch'
import { tryCandidates } from '../validation/trials'
import { tuneByShortcut } from '../validation/tuning'
import { correlateLags } from './over-time/lags'
import { partials } from './partial'
import { allowancesFor } from './ranking/dependence'
import { tryShuffles } from './ranking/luck'
import { checkShapes } from './ranking/shapes'
import { spearmans } from './ranking/spearman'
import { fitJudge, tryCurvesWithout } from './screening/curve-judge'
import { pickFeatures, tryWithout } from './screening/evidence'
import { trySizes } from './screening/lasso-judge'
import { studyFold, trySeriesWithout } from './screening/series-judge'

/** The pieces of work that any thread can do: each takes the table, what its round shares, and its own input. */
const tasks = {
  summariseColumns,
  sumProducts,
  tryCandidates,
  tuneByShortcut,
  fitEither,
  predictChunk,
  spearmans,
  sumPairs,
  tryShuffles,
  allowancesFor,
  checkShapes,
  partials,
  correlateLags,
  firstEntrants,
  firstByCurves,
  fitJudge,
  tryCurvesWithout,
  studyFold,
  trySeriesWithout,
  trySizes,
  pickFeatures,
  tryWithout,
}

export type TaskName = keyof typeof tasks

/** A function cannot be sent to another thread, but its name can. */
export function nameOfTask(task: unknown): TaskName {
  const name = (Object.keys(tasks) as TaskName[]).find((known) => tasks[known] === task)
  if (!name) throw new TypeError('This task is not listed')
  return name
}

export function runTask(name: TaskName, table: Table, shared: unknown, input: unknown): unknown {
  return scoped(() => (tasks[name] as Task<unknown, unknown, unknown>)(table, shared, input))
}
