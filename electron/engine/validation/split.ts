// The one answer to how the rows depend on each other. Folds, baselines, the luck line and the statistics all follow it.
import { Fault } from '@shared/fault'
import { withSubperiod } from '@shared/part-of-year'
import { SHUFFLED, type Question, type RowSplit } from '@shared/split'
import { cacheSlot, type Executor } from '../compute/executor'
import { periodNamedBy } from '../compute/periods'
import { findColumn, holdsWords, readColumn, type Table } from '../compute/table'
import { rowsWithResponse, targetOf, type ResponseChoice, type Target } from '../families/target'
import { findFellows } from './detection/find-fellows'
import { findKey } from './detection/find-key'
import { findSeries } from './detection/find-series'
import { findTime, findUndated } from './detection/find-time'
import { RowSample } from './detection/row-sample'

/** Time takes a few columns of many rows, and groups many columns of few. */
const ROWS_FOR = { time: 30_000, groups: 3000 }

/** The pairs of fellows in a sample grow with the square of its size, so a larger table needs only a little more. */
function groupSample(table: Table, target: Target): RowSample {
  return new RowSample(table, target, Math.max(ROWS_FOR.groups, 6 * Math.sqrt(target.rows)))
}

/** The series are those with one row at each moment, or else the groups that a key names. */
function withSeries(sample: RowSample, target: Target, split: RowSplit): RowSplit {
  const own = [split.column ?? [], split.subperiod ?? []].flat().map(findColumn(sample.table))
  const [times, parts] = own.map((column) => sample.read(column))
  const found = findSeries(sample, parts ? withSubperiod(times, parts, split.opening) : times, own)
  if (found.length) return { ...split, series: found.map((column) => sample.nameOf(column)) }
  const key = findKey(groupSample(sample.table, target))?.column
  const isTime = (name: string): boolean => {
    const column = findColumn(sample.table)(name)
    return own.includes(column) || sample.table.columns[column].type === 'date' || !!periodNamedBy(name)
  }
  return key && !isTime(key) ? { ...split, series: [key] } : split
}

function detect(table: Table, target: Target): RowSplit {
  let undated: string | undefined
  if (table.columns.some(({ type, name }) => type === 'date' || periodNamedBy(name))) {
    const sample = new RowSample(table, target, ROWS_FOR.time)
    const time = findTime(sample)
    if (time) return withSeries(sample, target, time)
    undated = findUndated(sample)
  }
  const sample = groupSample(table, target)
  return findKey(sample) ?? findFellows(sample) ?? { ...SHUFFLED, ...(undated && { undated }) }
}

/** The user's own choice. A blank in its column is theirs to settle. */
function chosen(table: Table, target: Target, kind: RowSplit['kind'], { column, series }: Question): RowSplit {
  if (kind === 'random') return SHUFFLED
  if (column === null) throw new Fault('bad-option', 'fault.folds.noColumn')
  const columns = table.columns.map(({ name }) => name)
  for (const name of [column, series ?? column])
    if (!columns.includes(name)) throw new Fault('unknown-column', 'fault.folds.absent', { column: name, columns })
  const own = table.columns[columns.indexOf(column)]
  if (kind === 'time' && holdsWords(own)) throw new Fault('bad-option', 'fault.folds.unordered', { column })
  if (own.missing) {
    const blanks = readColumn(table, columns.indexOf(column)).map((value, row) => (Number.isNaN(value) ? row + 1 : 0))
    const row = rowsWithResponse(table, target)(blanks).find(Boolean)
    if (row) throw new Fault('bad-option', 'fault.folds.blank', { column, row })
  }
  if (kind !== 'time') return { kind, column }
  if (series) return { kind, column, series: [series] }
  return withSeries(new RowSample(table, target, ROWS_FOR.time), target, { kind, column })
}

/** Without it, Lariat chooses. */
export interface Asked {
  validation?: Question
}

const answers = cacheSlot<Map<string, RowSplit>>()

/** It follows from the table and the target alone, so that ticking a column never changes the question. */
export function splitFor(
  executor: Executor,
  choice: ResponseChoice,
  question: Question = { by: 'auto', column: null },
): RowSplit {
  const { table } = executor
  const { by, column, series, ahead } = question
  const known = (answers(executor).value ??= new Map())
  const key = JSON.stringify([choice.target, choice.positive, choice.weights, by, column, series])
  let split = known.get(key)
  if (!split) {
    const target = targetOf(table, { ...choice, logTarget: false, countTarget: false }, 1)
    split = by === 'auto' ? { ...detect(table, target), automatic: true } : chosen(table, target, by, question)
    known.set(key, split)
  }
  return ahead && split.kind === 'time' ? { ...split, ahead } : split
}

/** The column that is no feature, since no held-out row shares its values. A year that Lariat found may still be a trend. */
export function reservedBy({ kind, column, automatic }: RowSplit): string | null {
  return automatic && kind === 'time' ? null : column
}
