import type { compareCalls } from '@shared/calls/compare'
import { describeModels } from '../engine/models'
import { recipeOf, withRecipe } from '../prediction/recipe'
import { readResult } from '../storage/runs'
import type { Handlers } from './handlers'

export const compareHandlers: Handlers<typeof compareCalls> = {
  'compare.outcomes': (target, { explorer, session, watch }) =>
    explorer.run('describeOutcomes', session.project.ref, target, watch),
  'compare.models': () => describeModels(),
  'compare.preview': async (spec, { comparer, session, watch }) =>
    comparer.compare(await session.settled(), spec, watch),
  async 'compare.run'(spec, { comparer, session, watch }) {
    const project = await session.settled()
    const recipe = recipeOf(project.database, project.dataset, project.settings.preparation)
    const result = withRecipe(await comparer.compare(project, spec, watch, { keepFinished: true }), recipe)
    return session.keepRun(project.id, { madeAt: new Date().toISOString(), dataKey: project.dataset.key, spec, result })
  },
  'compare.soFar': (spec, { comparer, session }) => comparer.soFar(session.project, spec),
  'compare.result': (id, { session }) => readResult(session.project.database, id),
}
