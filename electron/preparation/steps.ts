import type { Column } from '@shared/dataset'
import { Fault, type FaultData } from '@shared/fault'
import type { PreparationStep, StepOf } from '@shared/preparation'
import { Draft, type RowFilter } from './draft'
import { addColumn } from './kinds/add-column'
import { blankCode } from './kinds/blank-code'
import { dropPicked } from './kinds/drop-picked'
import { mergeLevels } from './kinds/merge-levels'
import { orderLevels, score } from './kinds/order-levels'
import { renameColumn } from './kinds/rename-column'
import { where } from './kinds/where'

/** A column and the means to read it, from wherever its rows are. Steps know nothing else of a table. */
export interface Series {
  column: Column
  read(chunk: number): Float64Array
  levels(): readonly string[]
  /** Its place among the stored columns, if its words are stored there. */
  stored?: number
  /** A step made or changed its values. */
  changed?: boolean
}

/** A step that does not suit the table throws a `Fault` that says why, before it changes the draft. */
type Apply<Step> = (step: Step, draft: Draft) => void

const KINDS: { [Kind in PreparationStep['kind']]: Apply<StepOf<Kind>> } = {
  'add-column': addColumn,
  'keep-where': where,
  'drop-where': where,
  'rename-column': renameColumn,
  'merge-levels': mergeLevels,
  'order-levels': orderLevels,
  score,
  'drop-picked': dropPicked,
  'blank-code': blankCode,
  'keep-code': () => undefined,
}

/**
 * The columns after the steps, still with all their rows, and the filters that leave rows out. Nothing is read yet.
 * `faults` say, by place, why some steps do not apply to this table.
 */
export function applySteps(
  original: readonly Series[],
  steps: readonly PreparationStep[],
  rowsKey: string,
  chunks: number,
): { series: Series[]; filters: RowFilter[]; faults: Map<number, FaultData> } {
  const draft = new Draft(original, rowsKey, chunks)
  const faults = new Map<number, FaultData>()
  // Codes go first, whenever they were answered: the square of −200 is no more a value than −200.
  const order = [...steps.keys()].sort((a, b) => +(steps[b].kind === 'blank-code') - +(steps[a].kind === 'blank-code'))
  for (const place of order) {
    try {
      const apply = KINDS[steps[place].kind] as Apply<PreparationStep>
      apply(steps[place], draft)
    } catch (error) {
      if (!(error instanceof Fault)) throw error
      faults.set(place, error.data)
    }
  }
  return { series: draft.series, filters: draft.filters, faults }
}
