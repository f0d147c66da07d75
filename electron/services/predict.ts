import { createHash, randomUUID } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { basename, parse } from 'node:path'
import { pipeline } from 'node:stream/promises'
import type { CallInput } from '@shared/calls'
import type { predictCalls } from '@shared/calls/predict'
import { thresholdOf } from '@shared/chosen-model'
import { Fault } from '@shared/fault'
import type { Lacking, ModelRef, ScoreOptions, Scoring } from '@shared/prediction'
import type { RunSummary } from '@shared/run'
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
/** By token: what each file held when its preview was made. */
const previewed = new Map<string, string>()
/** Dragging a slider asks the same model again and again. */
let last: { key: string; predictor: Predictor } | undefined

export function predictorFor({ run, model, level }: ModelRef, { session: { project } }: Context): Predictor {
  const key = JSON.stringify([project.id, run, model, level])
  if (last?.key !== key) last = { key, predictor: new Predictor(readResult(project.database, run), model, level) }
  return last.predictor
}

function runOf({ run }: ModelRef, { session }: Context): RunSummary | undefined {
  return listRuns(session.project.database).find(({ id }) => id === run)
}

/** The project and its data file, which nothing made from them may replace. */
export function inputFiles({ session }: Context): (string | null)[] {
  return [session.project.status.path, ...chosenPaths.values()]
}

function pathOf(token: string): string {
  const path = chosenFiles.get(token)
  if (!path) throw new Error('The user has not chosen this file')
  return path
}

/** Of every byte: a spreadsheet or a sync client may keep a file's size and time. Empty if it cannot be read. */
function checksumOf(token: string, { watch: { signal } }: Context): Promise<string> {
  const hash = createHash('sha256')
  return pipeline(createReadStream(pathOf(token)), hash, { signal }).then(
    () => hash.digest('hex'),
    () => '',
  )
}

/** Predicts the rows of a file, and gives as many as `keep`. The threshold is by default the run's. */
export async function scoreWith(
  input: ModelRef & Partial<ScoreOptions> & Pick<ScoreRequest, 'path' | 'options' | 'keep' | 'output'>,
  context: Context,
): Promise<Scoring | Lacking> {
  const { comparison } = predictorFor(input, context)
  const { ref, settings } = await context.session.settled()
  const run = runOf(input, context)
  const training = run?.dataKey === ref.key ? ref : null
  // A file may call a column what the model does, or what the project's own file did.
  const own = (comparison.recipe?.inputs ?? []).flatMap(({ name, source }) =>
    source ? { kind: 'column' as const, from: name, to: source } : [],
  )
  const request = {
    ...input,
    threshold: input.threshold ?? thresholdOf(run),
    comparison,
    training,
    renames: [...own, ...settings.renames],
  }
  return runTask('score', { ...request, locale: currentLocale() }, 'predicting', context.watch)
}

function score(
  input: CallInput<'predict.score'>,
  context: Context,
  output?: ScoreRequest['output'],
): Promise<Scoring | Lacking> {
  return scoreWith({ ...input, path: pathOf(input.file), keep: PREVIEW_ROWS, output }, context)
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
  async 'predict.score'(input, context) {
    const checksum = await checksumOf(input.file, context)
    const scoring = await score(input, context)
    previewed.set(input.file, checksum)
    return scoring
  },
  async 'predict.saveScored'(input, context) {
    const { file, format } = input
    const path = await context.desktop.chooseDestination(
      t('score.fileName', { file: parse(pathOf(file)).name }),
      format,
    )
    if (!path) return null
    await refuseInputs(path, inputFiles(context))
    const checksum = await checksumOf(file, context)
    // Of a file that cannot be read, scoring tells why.
    if (checksum && checksum !== previewed.get(file))
      throw new Fault('unreadable', 'fault.changedSincePreview', { file: basename(pathOf(file)) })
    return 'without' in (await score(input, context, { path, format })) ? null : basename(path)
  },

  async 'predict.export'(input, context) {
    const { format, values, dialect, model } = input
    const contents = (await import('../exports/export')).exportModel(predictorFor(input, context), format, {
      start: values,
      dialect,
      threshold: thresholdOf(runOf(input, context)),
    })
    const name = t('export.fileName', { project: context.session.project.status.name, model })
    const path = await context.desktop.chooseDestination(name, format)
    if (!path) return null
    await replaceFile(path, (draft) => writeFile(draft, contents), inputFiles(context))
    return basename(path)
  },
}
