import type { exploreCalls } from '@shared/calls/explore'
import type { Handlers } from './handlers'

export const exploreHandlers: Handlers<typeof exploreCalls> = {
  'explore.rank': (choice, { explorer, session, watch }) =>
    explorer.run('rank', session.project.ref, { ...choice, features: null, exclude: [], spearman: false }, watch),
  'explore.feature': (input, { explorer, session, watch }) =>
    explorer.run('viewFeature', session.project.ref, input, watch),
  'explore.holdFixed': (input, { explorer, session, watch }) =>
    explorer.run('holdFixed', session.project.ref, input, watch),
  'explore.heatMap': (input, { explorer, session, watch }) =>
    explorer.run('heatMap', session.project.ref, input, watch),
}
