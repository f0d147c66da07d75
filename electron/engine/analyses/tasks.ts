import { sumProducts } from '../matrix/cross-products'
import { summariseColumns } from '../matrix/summaries'
import { scoped } from '../compute/workspace'
import { predictChunk } from '../models/linear-fit'
import { sumPairs } from '../selection/between-features'
import { pickFeatures, tryWithout } from './screening/evidence'
import { trySizes } from './screening/how-few'
import { firstEntrants } from '../selection/lasso-order'
import { tryShuffles } from './ranking/luck'
import { partials } from './partial'
import { checkShapes } from './ranking/shapes'
import { spearmans } from './ranking/spearman'
import type { Table } from '../compute/table'
import type { ContextOf, InputOf, OutputOf, TaskName } from '../compute/executor'
import { fitFlexible, predictFold } from '../validation/flexible'
import { fitFinal, fitFold } from '../validation/refit'
import { tryCandidates } from '../validation/trials'

/** The pieces of work that any thread can do: each takes the table, what its round shares, and its own input. */
export const tasks = {
  summariseColumns,
  sumProducts,
  tryCandidates,
  fitFold,
  fitFinal,
  predictChunk,
  predictFold,
  fitFlexible,
  spearmans,
  sumPairs,
  tryShuffles,
  checkShapes,
  partials,
  firstEntrants,
  trySizes,
  pickFeatures,
  tryWithout,
}

export function runTask<Name extends TaskName>(
  name: Name,
  table: Table,
  context: ContextOf<Name>,
  input: InputOf<Name>,
): OutputOf<Name> {
  const task = tasks[name] as (table: Table, context: ContextOf<Name>, input: InputOf<Name>) => OutputOf<Name>
  return scoped(() => task(table, context, input))
}
