import { closeSync, openSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import type { Database } from 'better-sqlite3'
import type { Comparison, ModelName } from '@shared/comparison'
import { Fault } from '@shared/fault'
import type { Lacking, ScoredFormat, Scoring } from '@shared/prediction'
import type { ReportShare } from '@shared/progress'
import type { ReadingOptions } from '@shared/reading'
import type { Rename } from '@shared/renames'
import { setLocale, type Locale } from '@shared/wording/language'
import { fileInput, type Input } from '../formats/input'
import { openSource } from '../formats/open'
import type { Source } from '../formats/source'
import { Predictor } from '../prediction/predictor'
import { fingerprint } from '../reading/import'
import { createDatabase } from '../storage/database'
import { replaceFile } from '../storage/save'
import { expectedBy } from './columns'
import { readNewRows } from './new-rows'
import { addedColumns, goThrough, type AddedColumns, type RowWriter } from './output'
import { RowScorer, type Wanted } from './scorer'
import { sortedRows } from './sorted-rows'

/** As JSON, more would not fit in one string. */
const MOST_KEPT = 4_000_000

export interface ScoreRequest extends Wanted {
  path: string
  options: ReadingOptions
  comparison: Comparison
  /** The project's, so that a run made before them scores a file made after. */
  renames?: Rename[]
  model: ModelName
  level: number
  output?: { path: string; format: ScoredFormat | 'tsv' }
  /** Of the headings and flags that are written. */
  locale: Locale
}

async function scoreInto(
  database: Database,
  { input, source, predictor }: { input: Input; source: Source; predictor: Predictor },
  request: ScoreRequest,
  report: ReportShare,
): Promise<Scoring | Lacking> {
  const { file } = input
  const { options, renames, usual, keep, output } = request
  const readingShare = output || predictor.model.kind === 'flexible' ? 0.3 : 0.9
  const read = await readNewRows(source, { file, options, renames, usual }, predictor, database, (share) =>
    report(readingShare * share),
  )
  if ('without' in read) return read
  const { table } = read
  const { frame, sorter, builder, verdict } = table
  const { rows } = builder
  if (Math.min(rows, keep) > MOST_KEPT) throw new Fault('too-large', 'fault.manyPredictions', { limit: MOST_KEPT })

  const reportProgress = (ahead = 0): void => report(readingShare + ((1 - readingShare) * (scorer.done + ahead)) / rows)
  const scorer: RowScorer = new RowScorer(
    predictor,
    { ...read, file },
    { ...request, isWritten: !!output },
    reportProgress,
  )
  const scoreAll = (written?: { writer: RowWriter; added: AddedColumns }): Promise<void> =>
    goThrough(
      { source, file, table },
      (row) => scorer.next(row),
      () => reportProgress(),
      written,
    )

  async function writeTo(draft: string, format: ScoredFormat | 'tsv'): Promise<void> {
    const descriptor = openSync(draft, 'w')
    try {
      const write = (bytes: Uint8Array): void => writeFileSync(descriptor, bytes)
      const added = addedColumns(predictor, request, frame.names)
      const plain =
        format === 'xlsx'
          ? (await import('./xlsx-rows')).xlsxRows(
              { source, table, predictor, added, totals: () => scorer.totalled().totals },
              write,
            )
          : (await import('./csv-rows')).csvRows(source, table, format === 'tsv', write)
      const writer = request.sorted ? sortedRows(plain, database, reportProgress) : plain
      await scoreAll({ writer, added })
      writer.end()
    } finally {
      closeSync(descriptor)
    }
  }
  if (output) await replaceFile(output.path, (draft) => writeTo(draft, output.format), [request.path])
  else if (scorer.needsRows) await scoreAll()
  else {
    const first = source.head.filter((row) => row.line > frame.lastLineAbove && sorter.fateOf(row) === 'data')
    while (scorer.done < rows) scorer.next(first[scorer.done])
  }

  const { format, sheet, sheets } = source.about
  const { decimal, dateOrder } = verdict
  const { sourceKey, sheet: trainedSheet } = predictor.recipe.reading
  const result = scorer.result(read.hasTarget && fingerprint(input) === sourceKey && sheet === trainedSheet)
  return {
    reading: { file, format, sheet, sheets, decimal, dateOrder, asideRows: sorter.aside.listed },
    rows,
    columns: frame.names,
    ...scorer.totalled(),
    ...result,
    notices: [...result.notices, ...read.notices],
  }
}

/** Predicts the rows of a file. Its needed columns wait in a temporary database, so memory does not grow with it. */
export async function scoreFile(request: ScoreRequest, report: ReportShare): Promise<Scoring | Lacking> {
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
