import type { whatIfCalls } from '@shared/calls/what-if'
import { predictCases } from '../what-if/cases'
import { runTask } from './data-tasks'
import type { Handlers } from './handlers'
import { predictorFor } from './predict'

export const whatIfHandlers: Handlers<typeof whatIfCalls> = {
  'whatIf.cases': ({ cases, ...ref }, context) =>
    predictCases(predictorFor(ref, context), cases.length, (place) => cases.map((own) => own[place])),
  'whatIf.reach': (input, context) =>
    runTask(
      'reachGoal',
      { ...input, comparison: predictorFor(input, context).comparison },
      'predicting',
      context.watch,
    ),
  'whatIf.row': async (input, { session, watch }) =>
    runTask('findRow', { ...input, ref: (await session.settled()).ref }, 'reading', watch),
}
