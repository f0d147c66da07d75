import type { exploreCalls } from '@shared/calls/explore'
import type { Handlers } from './handlers'

export const exploreHandlers: Handlers<typeof exploreCalls> = {
  'explore.rank': (choice, { explorer, session, watch }) =>
    explorer.run('rank', session.project.ref, { ...choice, features: null, exclude: [], spearman: false }, watch),
  'explore.feature': (input, { explorer, session, watch }) =>
    explorer.run('viewFeature', session.project.ref, input, watch),
  'explore.colour': (input, { explorer, session, watch }) =>
    explorer.run('colourFeature', session.project.ref, input, watch),
  // It takes a fit, which must not hold up the charts.
  'explore.pair': (input, { screener, session, watch }) =>
    screener.run('strongestPair', session.project.ref, { ...input, features: null }, watch),
  'explore.holdFixed': (input, { explorer, session, watch }) =>
    explorer.run('holdFixed', session.project.ref, input, watch),
  'explore.heatMap': (input, { explorer, session, watch }) =>
    explorer.run('heatMap', session.project.ref, input, watch),
}
