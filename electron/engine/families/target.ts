import type { Response, TargetChoice } from '@shared/comparison'
import { Fault } from '@shared/fault'
import { targetFault } from '@shared/target'
import { sum } from '../compute/arrays'
import { findColumn, holdsWords, type Table } from '../compute/table'

const YES = /^(1|y|yes|oui|true|vrai)$/i
const NO = /^(0|n|no|non|false|faux)$/i

export interface Target {
  column: number
  response: Response
  /** The response on one chunk: the column itself, its logarithm, or 0 and 1. A blank is NaN. */
  read(chunk: number): Float64Array
}

/** How often each value occurs. It gives up at the third different value. */
function twoValues(table: Table, column: number): Map<number, number> | null {
  const counts = new Map<number, number>()
  for (let chunk = 0; chunk < table.chunkSizes.length; chunk++)
    for (const value of table.read(column, chunk))
      if (!Number.isNaN(value) && counts.set(value, (counts.get(value) ?? 0) + 1).size > 2) return null
  return counts
}

function usualPositive(values: { label: string; rows: number }[]): string {
  const [rarer, other] = values.toSorted((a, b) => a.rows - b.rows || (a.label < b.label ? 1 : -1))
  return YES.test(other.label) || NO.test(rarer.label) ? other.label : rarer.label
}

function yesNoTarget(table: Table, column: number, typed: string | null): Target {
  const { name } = table.columns[column]
  const levels = holdsWords(table.columns[column]) ? table.levels(column) : null
  const values = [...(twoValues(table, column) ?? [])].map(([code, rows]) => ({
    code,
    rows,
    label: levels?.[code] ?? String(code),
  }))
  const wanted = (typed ?? usualPositive(values)).trim()
  const code = levels
    ? values.find(({ label }) => label.toLowerCase() === wanted.toLowerCase())?.code
    : Number(wanted || NaN)
  if (!table.chunkSizes.some((_, chunk) => table.read(column, chunk).some((value) => value === code)))
    throw new Fault('bad-target', 'fault.target.positive', { column: name, positive: wanted })
  return {
    column,
    response: {
      kind: 'yes-no',
      positive: values.find((value) => value.code === code)?.label ?? String(code),
      negative: values.find((value) => value.code !== code)?.label ?? null,
    },
    read: (chunk) => table.read(column, chunk).map((value) => (Number.isNaN(value) ? NaN : Number(value === code))),
  }
}

export function targetOf(table: Table, choice: TargetChoice & { logTarget?: boolean }, fewestRows?: number): Target {
  const column = findColumn(table)(choice.target)
  const { type, min, max } = table.columns[column]
  const fault = targetFault(table.columns[column], sum(table.chunkSizes), fewestRows)
  if (fault) throw fault
  const isYesNo =
    type === 'category' || choice.positive !== null || (min === 0 && max === 1 && twoValues(table, column))
  if (choice.logTarget && (isYesNo || (min ?? 0) <= 0))
    throw new Fault('bad-target', 'fault.target.log', { column: choice.target })
  if (isYesNo) return yesNoTarget(table, column, choice.positive)
  return choice.logTarget
    ? { column, response: { kind: 'log' }, read: (chunk) => table.read(column, chunk).map(Math.log) }
    : { column, response: { kind: 'amount' }, read: (chunk) => table.read(column, chunk) }
}
