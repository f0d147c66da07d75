import { writeFile } from 'node:fs/promises'
import { basename } from 'node:path'
import type { CallInput } from '@shared/calls'
import type { timeCalls } from '@shared/calls/time'
import { Fault } from '@shared/fault'
import type { ModelRef } from '@shared/prediction'
import { DEFAULT_LEVEL } from '@shared/range'
import type { Forecast } from '@shared/time-views/forecast'
import { t } from '@shared/wording'
import type { RunOnTable } from '../forecasting/history'
import { listRuns } from '../storage/runs'
import { replaceFile } from '../storage/save'
import { runTask } from './data-tasks'
import type { Context, Handlers } from './handlers'
import { inputFiles, predictorFor } from './predict'

/** The past comes from the project's rows, so they must be those of the run. */
async function runOnTable({ run, model, level }: ModelRef, context: Context): Promise<RunOnTable> {
  const { ref, database } = await context.session.settled()
  if (!listRuns(database).some(({ id, dataKey }) => id === run && dataKey === ref.key))
    throw new Fault('no-data', 'fault.otherRows')
  return { ref, comparison: predictorFor({ run, model, level }, context).comparison, model, level }
}

async function forecast(input: CallInput<'time.forecast'>, context: Context): Promise<Forecast> {
  return runTask('forecast', { ...(await runOnTable(input, context)), plan: input.plan }, 'predicting', context.watch)
}

export const timeHandlers: Handlers<typeof timeCalls> = {
  'time.target': (input, { explorer, session, watch }) =>
    explorer.run('targetOverTime', session.project.ref, input, watch),
  'time.lags': (input, { explorer, session, watch }) =>
    explorer.run('lagCorrelations', session.project.ref, { ...input, features: null }, watch),
  async 'time.contributions'({ series, ...chosen }, context) {
    const request = { ...(await runOnTable({ ...chosen, level: DEFAULT_LEVEL }, context)), series }
    return runTask('contributions', request, 'predicting', context.watch)
  },
  'time.forecast': forecast,
  async 'time.saveForecast'(input, context) {
    const name = t('next.fileName', { project: context.session.project.status.name })
    const path = await context.desktop.chooseDestination(name, input.format)
    if (!path) return null
    const { forecastFile } = await import('../forecasting/save')
    const bytes = forecastFile(await forecast(input, context), predictorFor(input, context), input.format)
    await replaceFile(path, (draft) => writeFile(draft, bytes), inputFiles(context))
    return basename(path)
  },
}
