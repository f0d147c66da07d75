import { z } from 'zod'
import type { ColumnType } from '../dataset'
import { t } from '../wording'
import type { StepKind } from './kind'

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

export const addedSchema = z.object({
  name: z.string(),
  formula: formulaSchema,
  of: z.array(z.string()),
  /** The months from January, or the days from Monday, in the language that the column was added in. Else none. */
  levels: z.array(z.string()),
})
export type Added = z.infer<typeof addedSchema>

export const addColumnSchema = addedSchema.extend({ kind: z.literal('add-column') })
type AddColumn = z.infer<typeof addColumnSchema>

export const addColumn: StepKind<AddColumn> = {
  describe: ({ name }) => t('step.add-column', { name }),
  renamed: (step, now) => ({ ...step, of: step.of.map(now.column) }),
}

/** The step that adds a column, under a name that none of `columns` has. */
export function addColumnStep(formula: Formula, of: string[], columns: readonly { name: string }[]): AddColumn {
  const base = t(`formula.name.${formula}`, { a: of[0], b: of[1] ?? '' })
  let name = base
  for (let copy = 2; columns.some((column) => column.name === name); copy++) name = `${base} (${copy})`
  // December is not twelve times January, so months are words.
  const levels = formula === 'month' || formula === 'weekday' ? t(`formula.levels.${formula}`).split(' ') : []
  return { kind: 'add-column', name, formula, of, levels }
}
