import { randomUUID } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import { basename, parse } from 'node:path'
import type { CallInput } from '@shared/calls'
import type { predictCalls } from '@shared/calls/predict'
import type { ModelRef, Scoring } from '@shared/prediction'
import { t } from '@shared/wording'
import { currentLocale } from '@shared/wording/language'
import { formOf } from '../prediction/form'
import { Predictor } from '../prediction/predictor'
import type { ScoreRequest } from '../scoring/score'
import { listRuns, readResult } from '../storage/runs'
import { refuseInputs, replaceFile } from '../storage/save'
import { runTask } from './data-tasks'
import type { Context, Handlers } from './handlers'
import { chosenPaths } from './import'

const PREVIEW_ROWS = 100

/** The page knows a file by a token alone. */
const chosenFiles = new Map<string, string>()
/** Dragging a slider asks the same model again and again. */
let last: { key: string; predictor: Predictor } | undefined

function predictorFor({ run, model, level }: ModelRef, { session: { project } }: Context): Predictor {
  const key = JSON.stringify([project.id, run, model, level])
  if (last?.key !== key) last = { key, predictor: new Predictor(readResult(project.database, run), model, level) }
  return last.predictor
}

/** The project and its data file, which nothing made from them may replace. */
function inputFiles({ session }: Context): (string | null)[] {
  return [session.project.status.path, ...chosenPaths.values()]
}

function pathOf(token: string): string {
  const path = chosenFiles.get(token)
  if (!path) throw new Error('The user has not chosen this file')
  return path
}

async function score(
  input: CallInput<'predict.score'>,
  context: Context,
  output?: ScoreRequest['output'],
): Promise<Scoring> {
  const { file, options, model, level } = input
  const { comparison } = predictorFor(input, context)
  const { ref, database } = await context.session.settled()
  const training = listRuns(database).some(({ id, dataKey }) => id === input.run && dataKey === ref.key) ? ref : null
  const request = { path: pathOf(file), options, comparison, training, model, level, keep: PREVIEW_ROWS, output }
  return runTask('score', { ...request, locale: currentLocale() }, 'predicting', context.watch)
}

export const predictHandlers: Handlers<typeof predictCalls> = {
  'predict.form': (ref, context) => formOf(predictorFor(ref, context)),
  'predict.case': (input, context) => predictorFor(input, context).predictCase(input.values),

  async 'predict.chooseFile'(_, { desktop }) {
    const path = await desktop.chooseFile('data')
    if (!path) return null
    const token = randomUUID()
    chosenFiles.set(token, path)
    return token
  },
  'predict.score': (input, context) => score(input, context),
  async 'predict.saveScored'(input, context) {
    const { file, format } = input
    const path = await context.desktop.chooseDestination(
      t('score.fileName', { file: parse(pathOf(file)).name }),
      format,
    )
    if (!path) return null
    await refuseInputs(path, inputFiles(context))
    await score(input, context, { path, format })
    return basename(path)
  },

  async 'predict.export'(input, context) {
    const { format, values, model } = input
    const contents = (await import('../exports/export')).exportModel(predictorFor(input, context), format, values)
    const name = t('export.fileName', { project: context.session.project.status.name, model })
    const path = await context.desktop.chooseDestination(name, format)
    if (!path) return null
    await replaceFile(path, (draft) => writeFile(draft, contents), inputFiles(context))
    return basename(path)
  },
}
