import { closeSync, openSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import type { Database } from 'better-sqlite3'
import type { Comparison, ModelName } from '@shared/comparison'
import { Fault } from '@shared/fault'
import type { Prediction, ScoredFormat, Scoring } from '@shared/prediction'
import type { ReportShare } from '@shared/progress'
import type { ReadingOptions } from '@shared/reading'
import type { Rename } from '@shared/renames'
import { setLocale, type Locale } from '@shared/wording/language'
import { figureFormat } from '../exports/figure-format'
import { fileInput, type Input } from '../formats/input'
import { openSource } from '../formats/open'
import type { Source } from '../formats/source'
import { Predictor } from '../prediction/predictor'
import { textOf } from '../reading/cells'
import { fingerprint } from '../reading/import'
import { createDatabase } from '../storage/database'
import { replaceFile } from '../storage/save'
import type { TableRef } from '../storage/table'
import { expectedBy } from './columns'
import { FlagTally } from './flag-tally'
import { readNewRows } from './new-rows'
import { writeScored } from './output'
import { OwnRows } from './own-rows'
import { TrueTest } from './true-test'

/** As JSON, more would not fit in one string. */
const MOST_KEPT = 4_000_000

export interface ScoreRequest {
  path: string
  options: ReadingOptions
  comparison: Comparison
  /** The table that the run was made on, if the project still holds it. */
  training: TableRef | null
  /** The project's, so that a run made before them scores a file made after. */
  renames?: Rename[]
  model: ModelName
  level: number
  /** How many of the first predictions to give back. */
  keep: number
  output?: { path: string; format: ScoredFormat | 'tsv' }
  /** Of the headings and flags that are written. */
  locale: Locale
}

async function scoreInto(
  database: Database,
  { input, source, predictor }: { input: Input; source: Source; predictor: Predictor },
  request: ScoreRequest,
  report: ReportShare,
): Promise<Scoring> {
  const { file } = input
  const { options, comparison, training, keep, output } = request
  const readingShare = output || predictor.model.kind === 'flexible' ? 0.3 : 0.9
  const { table, seriesOf, hasTarget, absent, weights, notices } = await readNewRows(
    source,
    { file, options, renames: request.renames },
    predictor,
    database,
    (share) => report(readingShare * share),
  )
  const { rows, chunkSizes } = table.builder
  if (Math.min(rows, keep) > MOST_KEPT) throw new Fault('too-large', 'fault.manyPredictions', { limit: MOST_KEPT })

  const flags = new FlagTally()
  const names = [comparison.target, ...predictor.responder.features.map(({ column }) => column)]
  const ownRows = hasTarget && training ? new OwnRows(training, names, seriesOf) : null
  const tester = hasTarget ? new TrueTest(comparison, seriesOf(comparison.target), ownRows, weights) : null
  const kept: Prediction[] = []
  let [done, total] = [0, 0]
  const reportProgress = (ahead = 0): void => report(readingShare + ((1 - readingShare) * (done + ahead)) / rows)
  function* predictions(): Generator<Prediction> {
    const predict = predictor.answering(seriesOf, absent)
    for (const [chunk, size] of chunkSizes.entries()) {
      reportProgress()
      const some = predict(chunk, size, reportProgress).predictions
      done += size
      tester?.add(chunk, some)
      for (const prediction of some) {
        flags.add(prediction)
        total += prediction.value
      }
      yield* some
    }
  }
  const stream = predictions().map((prediction) => (kept.length < keep && kept.push(prediction), prediction))

  async function writeTo(draft: string, format: ScoredFormat | 'tsv'): Promise<void> {
    const descriptor = openSync(draft, 'w')
    try {
      const write = (bytes: Uint8Array): void => writeFileSync(descriptor, bytes)
      const writer =
        format === 'xlsx'
          ? (await import('./xlsx-rows')).xlsxRows(source, table, figureFormat(predictor), write)
          : (await import('./csv-rows')).csvRows(source, table, format === 'tsv', write)
      await writeScored({ source, file, table }, predictor, stream, writer, () => reportProgress())
    } finally {
      closeSync(descriptor)
    }
  }
  if (output) await replaceFile(output.path, (draft) => writeTo(draft, output.format), [request.path])
  else while (!stream.next().done);

  const { format, sheet, sheets } = source.about
  const { decimal, dateOrder } = table.verdict
  const { sourceKey, sheet: trainedSheet } = predictor.recipe.reading
  const tested = tester?.result(fingerprint(input) === sourceKey && sheet === trainedSheet)
  return {
    reading: { file, format, sheet, sheets, decimal, dateOrder, asideRows: table.sorter.aside.listed },
    rows,
    flagged: flags.flagged,
    total: { value: total },
    predictions: kept,
    firstRows: source.head
      .filter((row) => row.line > table.frame.lastLineAbove && table.sorter.fateOf(row) === 'data')
      .slice(0, keep)
      .map(({ line, cells }) => ({ line, label: textOf(cells[0]) })),
    firstColumn: table.frame.names[0],
    test: tested?.test ?? null,
    notices: [...flags.notices(predictor.takesCommonest), ...(tested?.notices ?? []), ...notices],
  }
}

/** Predicts the rows of a file. Its needed columns wait in a temporary database, so memory does not grow with it. */
export async function scoreFile(request: ScoreRequest, report: ReportShare): Promise<Scoring> {
  setLocale(request.locale)
  const predictor = new Predictor(request.comparison, request.model, request.level)
  const input = fileInput(request.path, basename(request.path))
  let database: Database | undefined
  try {
    // Until the first report, Cancel may end the thread: a workbook is parsed in one long call.
    const source = await openSource(
      input,
      request.options,
      expectedBy(predictor.neededRecipe, predictor.wholeRecipe, request.renames),
    )
    report(0)
    database = createDatabase('').exec('BEGIN')
    return await scoreInto(database, { input, source, predictor }, request, report)
  } finally {
    database?.close()
    input.close()
  }
}
