import { sumProducts } from './design/cross-products'
import { summariseColumns } from './design/summaries'
import { scoped } from './linalg/workspace'
import { predictChunk } from './models/linear-fit'
import { sumPairs } from './screening/between-features'
import { pickFeatures, tryWithout } from './screening/evidence'
import { trySizes } from './screening/how-few'
import { firstEntrants } from './screening/lasso-order'
import { tryShuffles } from './screening/luck'
import { partials } from './screening/partial'
import { checkShapes } from './screening/shapes'
import { spearmans } from './screening/spearman'
import type { Table } from './table'
import type { ContextOf, InputOf, OutputOf, TaskName } from './team'
import { fitFlexible, predictFold } from './validation/flexible'
import { fitFinal, fitFold } from './validation/refit'
import { tryCandidates } from './validation/trials'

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
