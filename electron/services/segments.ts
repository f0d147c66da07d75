import type { segmentCalls } from '@shared/calls/segments'
import { runTask } from './data-tasks'
import type { Handlers } from './handlers'

export const segmentHandlers: Handlers<typeof segmentCalls> = {
  'segments.find': async (spec, { screener, session, watch }) =>
    screener.run('findSegments', (await session.settled()).ref, spec, watch),
  'segments.rows': async (input, { session, watch }) =>
    runTask('segmentRows', { ...input, ref: (await session.settled()).ref }, 'reading', watch),
}
