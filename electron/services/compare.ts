import type { compareCalls } from '@shared/calls/compare'
import { Fault } from '@shared/fault'
import { describeModels } from '../engine/models'
import { readRun } from '../storage/runs'
import type { Handlers } from './handlers'

export const compareHandlers: Handlers<typeof compareCalls> = {
  'compare.models': () => describeModels(),
  'compare.preview': async (spec, { comparer, session, watch }) =>
    comparer.compare(await session.settled(), spec, watch),
  async 'compare.run'(spec, { comparer, session, watch }) {
    const project = await session.settled()
    const result = await comparer.compare(project, spec, watch)
    return session.keepRun(project.id, { madeAt: new Date().toISOString(), dataKey: project.dataset.key, spec, result })
  },
  'compare.result'(id, { session }) {
    const { database, status } = session.project
    try {
      return readRun(database, id).result
    } catch {
      throw new Fault('not-a-project', 'fault.damagedRun', { project: status.name, run: id })
    }
  },
}
