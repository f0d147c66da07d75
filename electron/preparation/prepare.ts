import type { Database } from 'better-sqlite3'
import type { Column, Dataset } from '@shared/dataset'
import { Fault } from '@shared/fault'
import type { Notice } from '@shared/notice'
import { nameAfter, preparationStepSchema, type PreparationStep } from '@shared/preparation'
import type { ReportShare } from '@shared/progress'
import { scaleOf } from '@shared/scales'
import { withDerived } from '@shared/settings'
import { holdsWords } from '../engine/compute/table'
import { isCategory } from '../reading/categories'
import { Summary } from '../reading/summary'
import { readDatabase } from '../storage/database'
import { digest } from '../storage/digest'
import { readDocument } from '../storage/documents'
import { draftOf, keepRows, type Prepared, type TableRef } from '../storage/table'
import type { RowFilter } from './draft'
import type { Series } from './steps'
import { assumedSteps } from './suspected-codes'
import { withOthersCodes } from './others-codes'
import { unmatchedNotices } from './unmatched'

const ALWAYS_CATEGORY = 12

function keptRowsOf(filters: RowFilter[], chunkSizes: number[], report: ReportShare): Prepared['keptRows'] {
  return chunkSizes.map((size, chunk) => {
    if (!filters.length) return null
    report(0)
    const tests = filters.map((filter) => filter(chunk, chunk * chunkSizes[0]))
    const kept = new Uint16Array(size).map((_, row) => row).filter((row) => !tests.some((drops) => drops(row)))
    return kept.length === size ? null : kept
  })
}

/** A step's words are judged as a file's are: too many are free text, and some are a survey's scale. */
function wordsMade(
  { column, stored, levels }: Series,
  kept: Int32Array,
  counts: Uint32Array,
  cells: number,
): Partial<Column> {
  if (stored !== undefined) return {}
  const isFew =
    kept.length <= ALWAYS_CATEGORY ||
    !!column.scale?.length ||
    isCategory(kept.length, cells, () => counts.reduce((a, b) => Math.max(a, b)))
  if (!isFew) return column.madeFrom ? { type: 'text' } : {}
  return { type: 'category', scale: column.scale ?? scaleOf(Array.from(kept, (code) => levels()[code])) }
}

function measure(series: Series, keptRows: Prepared['keptRows']): { column: Column; keptLevels?: Int32Array } {
  const { column } = series
  const isWords = holdsWords(column)
  const present = new Uint32Array(isWords ? (column.levelCount ?? series.levels().length) : 0)
  const summary = new Summary()
  keptRows.forEach((kept, chunk) => {
    const values = keepRows(series.read(chunk), kept)
    summary.add(values)
    if (isWords) for (const code of values) if (code >= 0) present[code]++
  })
  const figures = summary.figures()
  if (!isWords) return { column: { ...column, ...figures } }
  const kept = new Int32Array(present.length).map((_, code) => code).filter((code) => present[code] > 0)
  return {
    column: {
      ...column,
      missing: figures.missing,
      levelCount: kept.length,
      ...wordsMade(series, kept, present, summary.count),
    },
    keptLevels: kept.length < present.length ? kept : undefined,
  }
}

/** A suspected code is asked about until the user answers for each of its columns. */
function unanswered(notice: Notice, steps: PreparationStep[]): Notice[] {
  if (notice.code !== 'sentinel') return [notice]
  const answered = new Set(
    steps.flatMap((step) => ('columns' in step && step.value === notice.values?.value ? step.columns : [])),
  )
  const columns = notice.columns.filter((name) => !answered.has(name))
  return columns.length ? [{ ...notice, columns }] : []
}

function prepareIn(
  database: Database,
  file: string,
  chosen: PreparationStep[],
  report: ReportShare,
): { ref: TableRef; dataset: Dataset } {
  const stored = readDocument(database, 'dataset')
  const asked = withOthersCodes(stored.notices, chosen, database).flatMap((notice) => unanswered(notice, chosen))
  const steps = [...chosen, ...assumedSteps(asked)]
  const { draft, faults } = draftOf(database, steps)
  const { series, filters, chunkSizes, matchings } = draft
  const skipped = [...faults.keys()]
  const keptRows = keptRowsOf(filters, chunkSizes, report)
  const rows = keptRows.reduce((sum, kept, chunk) => sum + (kept?.length ?? chunkSizes[chunk]), 0)
  if (!rows) throw new Fault('no-data', 'fault.noRowsLeft')

  const prepared: Prepared = { steps, keptRows, columns: new Map(), keptLevels: new Map() }
  const columns = series.map((one, place) => {
    if (rows === stored.rows && !one.changed) return one.column
    report(place / series.length)
    const { column, keptLevels } = measure(one, keptRows)
    prepared.columns.set(place, column)
    if (keptLevels) prepared.keptLevels.set(place, keptLevels)
    return column
  })

  const names = new Map(columns.map(({ source, name }) => [source, name]))
  const notices = asked.map((notice) => ({ ...notice, columns: notice.columns.map((name) => names.get(name) ?? name) }))
  const blanksOf = (name: string): number => columns.find((column) => column.name === name)?.missing ?? 0
  // The first periods have none before them.
  const madeFromEarlierRows = withDerived(
    steps.flatMap((step, place) =>
      step.kind === 'add-column' && step.over ? nameAfter(steps.slice(place), step.name) : [],
    ),
    steps,
  )
  const undefinedIn = columns.filter(
    ({ name, madeFrom, missing }) =>
      madeFrom &&
      !madeFromEarlierRows.includes(name) &&
      missing > madeFrom.reduce((sum, name) => sum + blanksOf(name), 0),
  )
  if (undefinedIn.length) notices.unshift({ code: 'no-result', columns: undefinedIn.map(({ name }) => name) })
  const isKept = (chunk: number): ((row: number) => boolean) => {
    const kept = keptRows[chunk] && new Set(keptRows[chunk])
    return (row) => !kept || kept.has(row)
  }
  notices.unshift(...matchings.flatMap((matching) => unmatchedNotices(matching, chunkSizes.length, isKept)))
  if (skipped.length) {
    const unfit = skipped.map((place) => steps[place])
    notices.unshift({ code: 'steps-skipped', columns: [], steps: unfit, values: { stepCount: unfit.length } })
  }
  const effective = steps.filter(({ kind }, place) => kind !== 'keep-code' && !skipped.includes(place))
  const extraKeys = effective.flatMap((step) => ('table' in step ? draft.tables.open(step.table).key : []))
  // Parsed, so that a step's keys have the order that they have when it is read back.
  const asStored = effective.map((step) => preparationStepSchema.parse(step))
  const key = effective.length ? digest([stored.key, asStored, ...extraKeys]) : stored.key
  const dataset = { key, rows, columns, notices, skippedSteps: skipped, stepFaults: [...faults.values()] }
  return { ref: { file, key, prepared }, dataset }
}

/** Goes once through the columns that the steps touch, for their figures and for the rows that stay. */
export function prepare(
  { file, steps }: { file: string; steps: PreparationStep[] },
  report: ReportShare,
): { ref: TableRef; dataset: Dataset } {
  report(0)
  return readDatabase(file, (database) => prepareIn(database, file, steps, report))
}
