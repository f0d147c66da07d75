import type { Database } from 'better-sqlite3'
import type { Column, Dataset } from '@shared/dataset'
import { Fault } from '@shared/fault'
import type { Notice } from '@shared/notice'
import type { PreparationStep } from '@shared/preparation'
import type { ReportShare } from '@shared/progress'
import { holdsWords } from '../engine/compute/table'
import { Summary } from '../reading/summary'
import { BlockReader } from '../storage/blocks'
import { readDatabase } from '../storage/database'
import { digest } from '../storage/digest'
import { readDocument } from '../storage/documents'
import { keepRows, storedSeries, type Prepared, type TableRef } from '../storage/table'
import type { RowFilter } from './draft'
import { applySteps, type Series } from './steps'
import { assumedSteps } from './suspected-codes'

function keptRowsOf(filters: RowFilter[], chunkSizes: number[], report: ReportShare): Prepared['keptRows'] {
  return chunkSizes.map((size, chunk) => {
    if (!filters.length) return null
    report(0)
    const tests = filters.map((filter) => filter(chunk, chunk * chunkSizes[0]))
    const kept = new Uint16Array(size).map((_, row) => row).filter((row) => !tests.some((drops) => drops(row)))
    return kept.length === size ? null : kept
  })
}

function measure(series: Series, keptRows: Prepared['keptRows']): { column: Column; keptLevels?: Int32Array } {
  const { column } = series
  const isWords = holdsWords(column)
  const present = new Uint8Array(isWords ? (column.levelCount ?? series.levels().length) : 0)
  const summary = new Summary()
  keptRows.forEach((kept, chunk) => {
    const values = keepRows(series.read(chunk), kept)
    summary.add(values)
    if (isWords) for (const code of values) if (code >= 0) present[code] = 1
  })
  const figures = summary.figures()
  if (!isWords) return { column: { ...column, ...figures } }
  const kept = new Int32Array(present.length).map((_, code) => code).filter((code) => present[code] === 1)
  return {
    column: { ...column, missing: figures.missing, levelCount: kept.length },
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
  const notices = stored.notices.flatMap((notice) => unanswered(notice, chosen))
  const steps = [...chosen, ...assumedSteps(notices)]
  const { chunkSizes, slots } = readDocument(database, 'layout')
  const original = storedSeries(stored.columns, slots, new BlockReader(database))
  const { series, filters, faults } = applySteps(original, steps, readDocument(database, 'reading').rowsKey)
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

  const blanksOf = (name: string): number => columns.find((column) => column.name === name)?.missing ?? 0
  const undefinedIn = columns.filter(
    ({ madeFrom, missing }) => madeFrom && missing > madeFrom.reduce((sum, name) => sum + blanksOf(name), 0),
  )
  if (undefinedIn.length) notices.unshift({ code: 'no-result', columns: undefinedIn.map(({ name }) => name) })
  if (skipped.length) {
    const unfit = skipped.map((place) => steps[place])
    notices.unshift({ code: 'steps-skipped', columns: [], steps: unfit, values: { stepCount: unfit.length } })
  }
  const effective = steps.filter(({ kind }, place) => kind !== 'keep-code' && !skipped.includes(place))
  const key = effective.length ? digest([stored.key, effective]) : stored.key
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
