import { basename } from 'node:path'
import { chosenModel, chosenRun } from '@shared/chosen-model'
import type { ModelName } from '@shared/comparison'
import { unitOf } from '@shared/dataset'
import type { DialectName } from '@shared/expression/sql-dialects'
import { Fault } from '@shared/fault'
import { formatNumber } from '@shared/format'
import { describeFlag, exportFormatSchema, predictionHeadings, type ModelRef } from '@shared/prediction'
import { DEFAULT_LEVEL } from '@shared/range'
import { factsOf, publicName } from '@shared/responses'
import { describeScoring } from '@shared/scoring-words'
import { t } from '@shared/wording'
import { formOf } from '../prediction/form'
import { predictHandlers, predictorFor, scoreWith } from '../services/predict'
import type { Session } from '../services/session'
import { listRuns, readResult } from '../storage/runs'
import { contextOf } from './context'
import { checkOutput, formatOf } from './destination'
import type { Report } from './output'
import type { Preparation } from './preparation-options'
import { readingOptionsOf, type ReadingFlags } from './reading-options'
import { openProject } from './source'

const SHOWN_ROWS = 20

interface ModelFlags {
  model?: ModelName
  level?: number
  force?: boolean
}

/** The model that the project shows, unless the options name another. */
function modelOf({ project: { database, settings } }: Session, { model, level = DEFAULT_LEVEL }: ModelFlags): ModelRef {
  const run = chosenRun(listRuns(database), settings.shownRun)
  if (!run) throw new Fault('no-data', 'fault.noModel')
  const comparison = readResult(database, run.id)
  const asked = model === 'ols' ? factsOf(comparison.response).plainModel : model
  return { run: run.id, model: asked ?? chosenModel(comparison, run.model).model.name, level }
}

export async function predict(
  project: string,
  path: string,
  flags: ModelFlags & ReadingFlags & { out?: string; json?: boolean },
  prepare: Preparation,
): Promise<Report> {
  const { out } = flags
  const output = out === undefined ? undefined : { path: out, format: formatOf(out, ['csv', 'tsv', 'xlsx']) }
  if (output) await checkOutput(output.path, flags.force, [project, path])
  const { session } = await openProject(project)
  const [chosen, context] = [modelOf(session, flags), contextOf(session)]
  const predictor = predictorFor(chosen, context)
  const { comparison, model, level, wholeRecipe } = predictor
  const { target, response } = comparison
  const keep = flags.json ? Infinity : SHOWN_ROWS
  const options = readingOptionsOf(flags)
  const { notices: preparing, ...file } = prepare.isAsked()
    ? await (await import('./prepared-rows')).preparedRows(path, options, wholeRecipe, prepare)
    : { path, options, notices: [] }
  const scoring = await scoreWith({ ...chosen, ...file, keep, output }, context)
  const { rows, flagged, total, predictions, firstRows, test, notices } = scoring
  return {
    notices: [...formOf(predictor).notices, ...preparing, ...notices],
    json: () => ({ model: publicName(model.name), target, response, level, rows, flagged, total, test, predictions }),
    text() {
      const unit = unitOf(wholeRecipe.inputs.find(({ name }) => name === target))
      const { headline, sentences } = describeScoring(scoring, { target, unit, expected: model })
      const summary = [`${headline}.`, t('cli.predict.model', { model: model.name }), ...sentences].join(' ')
      if (out !== undefined) return [summary, t('predict.saved', { file: out })]
      const table = firstRows.map(({ line }, row) => {
        const { value, low, high, flags } = predictions[row]
        const figures = [value, low, high].flatMap((figure) => (figure === null ? [] : formatNumber(figure, 4)))
        return [String(line), ...figures, flags.slice(0, 3).map(describeFlag).join(t('list.separator'))]
      })
      return [
        summary,
        [[t('scored.line'), ...predictionHeadings(target, response, level), t('scored.flags')], ...table],
        rows > table.length ? t('cli.predict.more', { shown: table.length }) : '',
      ]
    },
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
