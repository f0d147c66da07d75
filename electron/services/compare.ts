import { setImmediate } from 'node:timers/promises'
import type { compareCalls } from '@shared/calls/compare'
import type { Comparison } from '@shared/comparison'
import { describeModels } from '../engine/models'
import { withEffects } from '../engine/models/effects'
import { treeOf } from '../engine/models/stored-tree'
import { recipeOf, withRecipe } from '../prediction/recipe'
import { readDocument } from '../storage/documents'
import { readResult } from '../storage/runs'
import type { Handlers } from './handlers'

const unpacked = (result: Comparison): Comparison => ({ ...withEffects(result), tree: treeOf(result) })

export const compareHandlers: Handlers<typeof compareCalls> = {
  'compare.outcomes': (target, { explorer, session, watch }) =>
    explorer.run('describeOutcomes', session.project.ref, target, watch),
  'compare.models': () => describeModels(),
  'compare.preview': async (spec, { comparer, screener, session, watch }) =>
    comparer.preview(await session.settled(), spec, watch, screener),
  async 'compare.run'(spec, { comparer, session, watch }) {
    const project = await session.settled()
    const recipe = recipeOf(project.database, project.dataset, project.settings.preparation)
    const { file } = readDocument(project.database, 'reading')
    const result = withRecipe(await comparer.run(project, spec, watch), recipe, spec.weights)
    // Receiving a wide table's result is one task, and storing it another.
    await setImmediate()
    return session.keepRun(project.id, {
      madeAt: new Date().toISOString(),
      dataKey: project.dataset.key,
      file,
      spec,
      result,
    })
  },
  'compare.soFar': (spec, { comparer, session }) => {
    const partial = comparer.soFar(session.project, spec)
    return partial && comparer.isRunning(session.project, spec) ? unpacked(partial) : partial
  },
  'compare.result': (id, { session }) => unpacked(readResult(session.project.database, id)),
}
