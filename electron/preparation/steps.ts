import type { Column, Dataset } from '@shared/dataset'
import { Fault, type FaultData } from '@shared/fault'
import type { PreparationStep, StepOf } from '@shared/preparation'
import type { Draft } from './draft'
import { addColumn } from './kinds/add-column'
import { append } from './kinds/append'
import { blankCode } from './kinds/blank-code'
import { dropPicked } from './kinds/drop-picked'
import { join } from './kinds/join'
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

/** One of a project's tables, as it was read. */
export interface Stored extends Pick<Dataset, 'key' | 'rows' | 'notices'> {
  series: Series[]
  chunkSizes: number[]
}

export interface Tables {
  open(table: number): Stored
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
  join,
  append,
}

/** Appended rows go through every step. Then come codes: the square of −200 is no more a value than −200. */
const FIRST: PreparationStep['kind'][] = ['blank-code', 'append']

/** Makes the steps on the draft, without reading a row. Says, by place, why some do not apply to this table. */
export function applySteps(draft: Draft, steps: readonly PreparationStep[]): Map<number, FaultData> {
  const faults = new Map<number, FaultData>()
  const order = [...steps.keys()].sort((a, b) => FIRST.indexOf(steps[b].kind) - FIRST.indexOf(steps[a].kind))
  for (const place of order) {
    try {
      const apply = KINDS[steps[place].kind] as Apply<PreparationStep>
      apply(steps[place], draft)
    } catch (error) {
      if (!(error instanceof Fault)) throw error
      faults.set(place, error.data)
    }
  }
  return new Map([...faults].sort(([a], [b]) => a - b))
}
