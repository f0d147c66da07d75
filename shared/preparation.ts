import { z } from 'zod'
import { addColumn, addColumnSchema } from './steps/add-column'
import { append, appendSchema } from './steps/append'
import { code, codeSchema } from './steps/code'
import { dropPicked, dropPickedSchema } from './steps/drop-picked'
import { join, joinSchema } from './steps/join'
import type { StepKind } from './steps/kind'
import { mergeLevels, mergeLevelsSchema } from './steps/merge-levels'
import { orderLevels, orderLevelsSchema } from './steps/order-levels'
import { renameColumn, renameColumnSchema } from './steps/rename-column'
import { where, whereSchema } from './steps/where'

/** Steps name their columns, so that they apply to any table that has them. Each kind is a file of `steps`. */
export const preparationStepSchema = z.discriminatedUnion('kind', [
  addColumnSchema,
  whereSchema,
  renameColumnSchema,
  mergeLevelsSchema,
  orderLevelsSchema,
  dropPickedSchema,
  codeSchema,
  joinSchema,
  appendSchema,
])
export type PreparationStep = z.infer<typeof preparationStepSchema>
export type StepOf<Kind extends PreparationStep['kind']> = PreparationStep extends infer Step
  ? Step extends { kind: infer Own }
    ? Kind extends Own
      ? Step
      : never
    : never
  : never

const KINDS: { [Kind in PreparationStep['kind']]: StepKind<StepOf<Kind>> } = {
  'add-column': addColumn,
  'keep-where': where,
  'drop-where': where,
  'rename-column': renameColumn,
  'merge-levels': mergeLevels,
  'order-levels': orderLevels,
  score: orderLevels,
  'drop-picked': dropPicked,
  'blank-code': code,
  'keep-code': code,
  join,
  append,
}

export function kindOf({ kind }: PreparationStep): StepKind<PreparationStep> {
  return KINDS[kind]
}

export function describeStep(step: PreparationStep): string {
  return kindOf(step).describe(step)
}

/** What a column is called once these steps are made. */
export function nameAfter(steps: readonly PreparationStep[], name: string): string {
  return steps.reduce((now, step) => (step.kind === 'rename-column' && step.from === now ? step.to : now), name)
}
