import type { Comparison, ModelName } from '@shared/comparison'
import { Fault } from '@shared/fault'
import type { RowSplit } from '@shared/split'
import { findColumn, type Table } from '../engine/compute/table'
import { targetOf } from '../engine/families/target'
import { Calendar } from '../engine/matrix/calendar'
import { gather, layOut } from '../engine/matrix/layout'
import { timelineOf } from '../engine/matrix/timeline'
import { Predictor } from '../prediction/predictor'
import type { Series } from '../preparation/steps'
import { openTable, type TableRef } from '../storage/table'

/** One model of a run, and the table that the run was made on. */
export interface RunOnTable {
  ref: TableRef
  comparison: Comparison
  model: ModelName
  level: number
}

/** A model, and the rows in time that it learned from. */
export class History {
  readonly split: RowSplit
  readonly calendar: Calendar

  constructor(
    readonly table: Table,
    readonly predictor: Predictor,
  ) {
    const { split, target, response, recipe } = predictor.comparison
    if (split?.kind !== 'time') throw new Fault('bad-option', 'fault.notInTime', { target })
    const positive = response.kind === 'yes-no' ? response.positive : null
    const layout = layOut(table, targetOf(table, { target, positive, weights: recipe?.weights }))
    this.split = split
    this.calendar = new Calendar(table, layout, split, timelineOf(table, layout, split))
  }

  /** A column, as one chunk: by place, or at some places. */
  seriesOf(name: string, places?: ArrayLike<number>): Series {
    const { table, calendar } = this
    const column = findColumn(table)(name)
    const all = gather(table, calendar.layout, column)
    const values = places ? new Float64Array(places.length).map((_, at) => all[places[at]]) : all
    return { column: table.columns[column], read: () => values, levels: () => table.levels(column) }
  }
}

export function withHistory<Result>(
  { ref, comparison, model, level }: RunOnTable,
  use: (history: History) => Result,
): Result {
  const table = openTable(ref)
  try {
    return use(new History(table, new Predictor(comparison, model, level)))
  } finally {
    table.close()
  }
}
