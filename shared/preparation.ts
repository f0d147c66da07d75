import { z } from 'zod'
import { addColumn, addColumnSchema } from './steps/add-column'
import { code, codeSchema } from './steps/code'
import { dropPicked, dropPickedSchema } from './steps/drop-picked'
import { dropWhere, dropWhereSchema } from './steps/drop-where'
import type { StepKind } from './steps/kind'

/** Steps name their columns, so that they apply to any table that has them. Each kind is a file of `steps`. */
export const preparationStepSchema = z.discriminatedUnion('kind', [
  addColumnSchema,
  dropWhereSchema,
  dropPickedSchema,
  codeSchema,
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
  'drop-where': dropWhere,
  'drop-picked': dropPicked,
  'blank-code': code,
  'keep-code': code,
}

export function kindOf({ kind }: PreparationStep): StepKind<PreparationStep> {
  return KINDS[kind]
}

export function describeStep(step: PreparationStep): string {
  return kindOf(step).describe(step)
}
