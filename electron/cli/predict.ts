import { writeFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { chosenModel, chosenRun } from '@shared/chosen-model'
import type { ModelName } from '@shared/comparison'
import { unitOf } from '@shared/dataset'
import type { DialectName } from '@shared/expression/sql-dialects'
import { Fault } from '@shared/fault'
import { formatNumber } from '@shared/format'
import { describeFlag, exportFormatSchema, predictionHeadings } from '@shared/prediction'
import { DEFAULT_LEVEL } from '@shared/range'
import type { Rename } from '@shared/renames'
import { describeScoring } from '@shared/scoring-words'
import { t } from '@shared/wording'
import { currentLocale } from '@shared/wording/language'
import { formOf } from '../prediction/form'
import { Predictor } from '../prediction/predictor'
import { prepareTable } from '../services/data'
import { runTask } from '../services/data-tasks'
import { readDatabase } from '../storage/database'
import { listRuns, readResult } from '../storage/runs'
import { refuseInputs, replaceFile } from '../storage/save'
import type { TableRef } from '../storage/table'
import { formatOf, refuseToReplace } from './destination'
import type { Report } from './output'
import { readingOptionsOf, type ReadingFlags } from './reading-options'
import { openProject, terminalWatch } from './source'

const SHOWN_ROWS = 20

interface ModelFlags {
  model?: ModelName
  level?: number
  force?: boolean
}

interface OpenModel {
  predictor: Predictor
  renames: Rename[]
  /** The run's table, if the project still holds it. */
  training(): Promise<TableRef | null>
}

async function openModel(project: string, { model, level = DEFAULT_LEVEL }: ModelFlags): Promise<OpenModel> {
  const { workingFile, settings } = await openProject(project)
  const run = chosenRun(readDatabase(workingFile, listRuns), settings.shownRun)
  if (!run) throw new Fault('no-data', 'fault.noModel')
  const comparison = readDatabase(workingFile, (database) => readResult(database, run.id))
  const asked = model === 'ols' && comparison.response.kind === 'yes-no' ? 'logistic' : model
  return {
    predictor: new Predictor(comparison, asked ?? chosenModel(comparison, run.model).model.name, level),
    renames: settings.renames,
    async training() {
      const { ref } = await prepareTable(workingFile, settings.preparation, terminalWatch)
      return ref.key === run.dataKey ? ref : null
    },
  }
}

export async function predict(
  project: string,
  path: string,
  flags: ModelFlags & ReadingFlags & { out?: string; json?: boolean },
): Promise<Report> {
  const { out } = flags
  const output = out === undefined ? undefined : { path: out, format: formatOf(out, ['csv', 'tsv', 'xlsx']) }
  if (output) {
    await refuseInputs(output.path, [project, path])
    refuseToReplace(output.path, flags.force)
  }
  const { predictor, renames, training } = await openModel(project, flags)
  const { comparison, model, level, wholeRecipe } = predictor
  const { target, response } = comparison
  const keep = flags.json ? Infinity : SHOWN_ROWS
  const request = { path, options: readingOptionsOf(flags), comparison, model: model.name, level, keep, output }
  const scoring = await runTask(
    'score',
    { ...request, renames, training: await training(), locale: currentLocale() },
    'predicting',
    terminalWatch,
  )
  const { rows, flagged, predictions, firstRows, test, notices } = scoring
  return {
    notices: [...formOf(predictor).notices, ...notices],
    json: () => ({ model: model.name, target, response, level, rows, flagged, test, predictions }),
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
  refuseToReplace(out, flags.force)
  const { predictor } = await openModel(project, flags)
  const contents = (await import('../exports/export')).exportModel(predictor, format, undefined, flags.dialect)
  await replaceFile(out, (draft) => writeFile(draft, contents), [project])
  const model = predictor.model.name
  return {
    notices: formOf(predictor).notices,
    json: () => ({ model, format, file: out }),
    text: () => [`${t('cli.predict.model', { model })} ${t('predict.saved', { file: basename(out) })}`],
  }
}
