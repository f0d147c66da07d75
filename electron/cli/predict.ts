import { basename } from 'node:path'
import { chosenModel, chosenRun, thresholdOf } from '@shared/chosen-model'
import type { ModelName } from '@shared/comparison'
import type { DialectName } from '@shared/expression/sql-dialects'
import { Fault } from '@shared/fault'
import type { Notice } from '@shared/notice'
import { exportFormatSchema, type Lacking, type ModelRef } from '@shared/prediction'
import { DEFAULT_LEVEL } from '@shared/range'
import { factsOf, publicName } from '@shared/responses'
import type { RunSummary } from '@shared/run'
import { describeLoss } from '@shared/scoring-words'
import { t } from '@shared/wording'
import { formOf } from '../prediction/form'
import type { Predictor } from '../prediction/predictor'
import { predictHandlers, predictorFor, scoreWith } from '../services/predict'
import type { Session } from '../services/session'
import { listRuns, readResult } from '../storage/runs'
import { contextOf } from './context'
import { checkOutput, formatOf } from './destination'
import type { Report } from './output'
import { refitNotice, scoringText } from './predict-text'
import type { Preparation } from './preparation-options'
import { readingOptionsOf, type ReadingFlags } from './reading-options'
import { openProject } from './source'

const SHOWN_ROWS = 20

export interface ModelFlags {
  model?: ModelName
  level?: number
  force?: boolean
}

interface ScoreFlags {
  out?: string
  json?: boolean
  reasons?: number
  sort?: boolean
  totalBy?: string
  absent?: 'usual' | 'refit'
}

function shownRunOf({ project: { database, settings } }: Session): RunSummary {
  const run = chosenRun(listRuns(database), settings.shownRun)
  if (!run) throw new Fault('no-data', 'fault.noModel')
  return run
}

/** The model that a run uses, unless the options name another. */
export function modelOf(
  session: Session,
  { model, level = DEFAULT_LEVEL }: ModelFlags,
  run = shownRunOf(session),
): ModelRef {
  const comparison = readResult(session.project.database, run.id)
  const asked = model === 'ols' ? factsOf(comparison.response).plainModel : model
  return { run: run.id, model: asked ?? chosenModel(comparison, run.model).model.name, level }
}

function refusal(lacking: Lacking, { comparison, model }: Predictor): Fault {
  const { file, columns, found } = lacking
  const cause = t('fault.absentColumns', { file, columns, count: columns.length, found })
  const loss = describeLoss(lacking, comparison, model)
  return new Fault('unknown-column', 'cli.fault.absent', { cause, loss, count: columns.length })
}

export async function predict(
  project: string,
  path: string,
  flags: ModelFlags & ReadingFlags & ScoreFlags,
  prepare: Preparation,
): Promise<Report> {
  const { out, reasons, sort: sorted, totalBy, absent } = flags
  const output = out === undefined ? undefined : { path: out, format: formatOf(out, ['csv', 'tsv', 'xlsx']) }
  if (output) await checkOutput(output.path, flags.force, [project, path])
  const opened = await openProject(project)
  const { session } = opened
  const [run, context] = [shownRunOf(session), contextOf(session)]
  let chosen = modelOf(session, flags)
  const options = readingOptionsOf(flags)
  const { notices: preparing, ...file } = prepare.isAsked()
    ? await (
        await import('./prepared-rows')
      ).preparedRows(path, options, predictorFor(chosen, context).wholeRecipe, prepare)
    : { path, options, notices: [] }
  const keep = flags.json ? Infinity : SHOWN_ROWS
  const asked = {
    ...file,
    keep,
    output,
    threshold: thresholdOf(run),
    reasons,
    sorted,
    totalBy,
    usual: absent === 'usual',
  }
  let scoring = await scoreWith({ ...chosen, ...asked }, context)
  const refitting: Notice[] = []
  if ('without' in scoring && absent === 'refit') {
    const before = predictorFor(chosen, context).model
    const refitted = await (await import('./predict-refit')).refit(opened, run, scoring.without)
    chosen = modelOf(session, flags, { ...refitted, model: run.model })
    refitting.push(refitNotice(scoring, before, predictorFor(chosen, context)))
    scoring = await scoreWith({ ...chosen, ...asked }, context)
  }
  const predictor = predictorFor(chosen, context)
  if ('without' in scoring) throw refusal(scoring, predictor)
  const { comparison, model, level } = predictor
  const { target, response } = comparison
  const result = scoring
  const { rows, flagged, called, total, totals, predictions, test, notices } = result
  return {
    notices: [...refitting, ...formOf(predictor).notices, ...preparing, ...notices],
    json: () => ({
      model: publicName(model.name),
      target,
      response,
      level,
      rows,
      flagged,
      called,
      total,
      totals,
      test,
      predictions,
    }),
    text: () => scoringText(result, predictor, out),
  }
}

export async function exportTo(
  project: string,
  flags: ModelFlags & { out: string; dialect?: DialectName },
): Promise<Report> {
  const { out } = flags
  const format = formatOf(out, exportFormatSchema.options)
  if (flags.dialect && format !== 'sql') throw new Fault('bad-option', 'cli.fault.dialect')
  await checkOutput(out, flags.force, [project])
  const { session } = await openProject(project)
  const [chosen, context] = [modelOf(session, flags), contextOf(session, { chooseDestination: async () => out })]
  await predictHandlers['predict.export']({ ...chosen, format, dialect: flags.dialect }, context)
  const { model } = chosen
  return {
    notices: formOf(predictorFor(chosen, context)).notices,
    json: () => ({ model: publicName(model), format, file: out }),
    text: () => [`${t('cli.predict.model', { model })} ${t('predict.saved', { file: basename(out) })}`],
  }
}
