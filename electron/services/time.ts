import type { timeCalls } from '@shared/calls/time'
import type { Handlers } from './handlers'

export const timeHandlers: Handlers<typeof timeCalls> = {
  'time.target': (input, { explorer, session, watch }) =>
    explorer.run('targetOverTime', session.project.ref, input, watch),
  'time.lags': (input, { explorer, session, watch }) =>
    explorer.run('lagCorrelations', session.project.ref, { ...input, features: null, exclude: [] }, watch),
}
