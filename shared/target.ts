import type { Column } from './dataset'
import { Fault } from './fault'

/** Three folds of two rows: the least that nested cross-validation can work with. */
const FEWEST_ROWS = 6

export function hasManyAnswers({ type, levelCount }: Column): boolean {
  return type === 'category' && (levelCount ?? 0) > 2
}

/** Why a column of a table with so many rows cannot be the target, or null if it can. */
export function targetFault(
  column: Column,
  rows: number,
  { fewestRows = FEWEST_ROWS, positive = null }: { fewestRows?: number; positive?: string | null } = {},
): Fault | null {
  const values = { column: column.name, rows: rows - column.missing, fewestRows }
  if (values.rows === 0) return new Fault('bad-target', 'fault.target.blank', values)
  const isAnswers =
    column.type === 'category' && (column.levelCount === 2 || positive !== null || !!column.scale?.length)
  if (column.type === 'category' && column.levelCount === 1)
    return new Fault('bad-target', 'fault.target.constant', values)
  if (column.type !== 'number' && !isAnswers) return new Fault('bad-target', `fault.target.${column.type}`, values)
  if (values.rows < fewestRows) return new Fault('no-data', 'fault.target.fewRows', values)
  if (!isAnswers && column.min === column.max) return new Fault('bad-target', 'fault.target.constant', values)
  return null
}

/** As far as its summary shows. A row without a target needs no weight, so the engine has the last word on blanks. */
export function canBeWeights(column: Column, target: Column): boolean {
  const { name, type, min, max, missing } = column
  return name !== target.name && type === 'number' && (min ?? -1) >= 0 && !!max && missing <= target.missing
}
