import { z } from 'zod'
import type { ColumnType } from './dataset'
import { formatExact } from './format'
import { t } from './wording'

const formulaSchema = z.enum(['log', 'square', 'product', 'ratio', 'year', 'month', 'weekday'])
export type Formula = z.infer<typeof formulaSchema>

/** The types of the columns that each formula takes. */
export const FORMULA_INPUTS: Record<Formula, ColumnType[]> = {
  log: ['number'],
  square: ['number'],
  product: ['number', 'number'],
  ratio: ['number', 'number'],
  year: ['date'],
  month: ['date'],
  weekday: ['date'],
}

const rowTestSchema = z.enum(['below', 'above', 'equal', 'different', 'blank'])
export type RowTest = z.infer<typeof rowTestSchema>

export const addedSchema = z.object({
  name: z.string(),
  formula: formulaSchema,
  of: z.array(z.string()),
  /** The months from January, or the days from Monday, in the language that the column was added in. Else none. */
  levels: z.array(z.string()),
})
export type Added = z.infer<typeof addedSchema>

/** Steps name their columns, so that they apply to any table that has them. */
export const preparationStepSchema = z.discriminatedUnion('kind', [
  addedSchema.extend({ kind: z.literal('add-column') }),
  z.object({
    kind: z.literal('drop-where'),
    column: z.string(),
    test: rowTestSchema,
    /** A number, a word, or a date as 2024-03-09. */
    value: z.union([z.number(), z.string()]),
  }),
  z.object({
    kind: z.literal('drop-picked'),
    /** The reading that the rows were picked in. They mean nothing in another. */
    rowsKey: z.string(),
    /** First and last positions in the stored table, from 0. */
    ranges: z.array(z.tuple([z.int().nonnegative(), z.int().nonnegative()])),
  }),
  /** The two answers to a suspected code such as −200. */
  z.object({ kind: z.enum(['blank-code', 'keep-code']), value: z.number(), columns: z.array(z.string()) }),
])
export type PreparationStep = z.infer<typeof preparationStepSchema>

/** The step that adds a column, under a name that none of `columns` has. */
export function addColumnStep(formula: Formula, of: string[], columns: readonly { name: string }[]): PreparationStep {
  const base = t(`formula.name.${formula}`, { a: of[0], b: of[1] ?? '' })
  let name = base
  for (let copy = 2; columns.some((column) => column.name === name); copy++) name = `${base} (${copy})`
  // December is not twelve times January, so months are words.
  const levels = formula === 'month' || formula === 'weekday' ? t(`formula.levels.${formula}`).split(' ') : []
  return { kind: 'add-column', name, formula, of, levels }
}

export function pickedCount(ranges: readonly (readonly [number, number])[]): number {
  return ranges.reduce((count, [first, last]) => count + last - first + 1, 0)
}

export function describeStep(step: PreparationStep): string {
  switch (step.kind) {
    case 'add-column':
      return t('step.add-column', { name: step.name })
    case 'drop-where':
      return t('step.drop-where', {
        column: step.column,
        test: t(`test.${step.test}`, { type: typeof step.value === 'string' ? 'date' : 'number' }),
        value: typeof step.value === 'string' ? step.value : formatExact(step.value),
      }).trim()
    case 'drop-picked':
      return t('step.drop-picked', { rows: pickedCount(step.ranges) })
    default:
      return t(`step.${step.kind}`, { value: formatExact(step.value), columns: step.columns })
  }
}
