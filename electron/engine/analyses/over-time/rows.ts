import type { TargetChoice } from '@shared/comparison'
import { Fault } from '@shared/fault'
import type { RowSplit } from '@shared/split'
import type { Executor } from '../../compute/executor'
import { targetOf } from '../../families/target'
import { Calendar } from '../../matrix/calendar'
import type { Layout } from '../../matrix/layout'
import { timelineOf } from '../../matrix/timeline'
import { foldedRows } from '../../validation/folds'
import { splitFor, type Asked } from '../../validation/split'

/** Going from one series to the next sorts the rows once. */
const known = new WeakMap<Layout, { split: RowSplit; calendar: Calendar }>()

/** The rows that have a target, along the time that the folds follow. */
export function rowsInTime(executor: Executor, choice: TargetChoice & Asked): { split: RowSplit; calendar: Calendar } {
  const { table } = executor
  const split = splitFor(executor, choice, choice.validation)
  if (split.kind !== 'time') throw new Fault('bad-option', 'fault.notInTime', { target: choice.target })
  const { layout } = foldedRows(executor, targetOf(table, choice))
  let rows = known.get(layout)
  if (rows?.split !== split) {
    rows = { split, calendar: new Calendar(table, layout, split, timelineOf(table, layout, split)) }
    known.set(layout, rows)
  }
  return rows
}
