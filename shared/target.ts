import type { Column } from './dataset'
import { Fault } from './fault'

/** Three folds of two rows: the least that nested cross-validation can work with. */
const FEWEST_ROWS = 6

/** Why a column of a table with so many rows cannot be the target, or null if it can. */
export function targetFault(column: Column, rows: number, fewestRows = FEWEST_ROWS): Fault | null {
  const values = { column: column.name, rows: rows - column.missing, fewestRows }
  if (values.rows === 0) return new Fault('bad-target', 'fault.target.blank', values)
  const isYesNo = column.type === 'category' && column.levelCount === 2
  if (column.type === 'category' && column.levelCount === 1)
    return new Fault('bad-target', 'fault.target.constant', values)
  if (column.type !== 'number' && !isYesNo) return new Fault('bad-target', `fault.target.${column.type}`, values)
  if (values.rows < fewestRows) return new Fault('no-data', 'fault.target.fewRows', values)
  if (!isYesNo && column.min === column.max) return new Fault('bad-target', 'fault.target.constant', values)
  return null
}

/** As far as its summary shows. A row without a target needs no weight, so the engine has the last word on blanks. */
export function canBeWeights(column: Column, target: Column): boolean {
  const { name, type, min, max, missing } = column
  return name !== target.name && type === 'number' && (min ?? -1) >= 0 && !!max && missing <= target.missing
}
