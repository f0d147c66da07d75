import { z } from 'zod'
import { renamedFormula } from '../formula/names'
import { LIMITS } from '../formula/parse'
import { shortcutFormula, type Shortcut } from '../formula/shortcuts'
import { t } from '../wording'
import type { Renamer, StepKind } from './kind'
import { rowOrderSchema, type RowOrder } from './row-order'

/** `of` are the columns that the formula names. One that reads earlier rows does so `over` a date. */
export const addedSchema = z.object({
  name: z.string(),
  formula: z.string(),
  of: z.array(z.string()),
  over: rowOrderSchema.optional(),
})
export type Added = z.infer<typeof addedSchema>

export const addColumnSchema = addedSchema.extend({
  kind: z.literal('add-column'),
  formula: z.string().max(4 * LIMITS.length),
})
type AddColumn = z.infer<typeof addColumnSchema>

export function withFormulaRenamed<Some extends Pick<Added, 'formula' | 'of' | 'over'>>(
  some: Some,
  now: Renamer,
): Some {
  const { formula, of, over } = some
  const all = (names: string[]): string[] => names.map((name) => now.column(name))
  const order = over && {
    ...over,
    column: now.column(over.column),
    ...(over.subperiod && { subperiod: now.column(over.subperiod) }),
    series: all(over.series),
  }
  return { ...some, formula: renamedFormula(formula, now), of: all(of), ...(order && { over: order }) }
}

/** "in order of Date, for each Store" */
export function describeOrder({ column, subperiod, series }: RowOrder): string {
  return t('earlier.order', { columns: [column, subperiod ?? []].flat(), series, count: series.length })
}

export const addColumn: StepKind<AddColumn> = {
  describe: ({ name, formula, over }) =>
    [
      t('step.add-column', { name, formula: formula.replace(/^\s*=\s*/, '') }),
      ...(over ? [describeOrder(over)] : []),
    ].join(', '),
  renamed: withFormulaRenamed,
}

export function freeName(base: string, columns: readonly { name: string }[]): string {
  let name = base
  for (let copy = 2; columns.some((column) => column.name === name); copy++) name = `${base} (${copy})`
  return name
}

/** The step that adds a column, under a name that none of `columns` has. */
export function addColumnStep(shortcut: Shortcut, of: string[], columns: readonly { name: string }[]): AddColumn {
  const name = freeName(t(`formula.name.${shortcut}`, { a: of[0], b: of[1] ?? '' }), columns)
  const levels = shortcut === 'month' || shortcut === 'weekday' ? t(`formula.levels.${shortcut}`).split(' ') : []
  return { name, formula: shortcutFormula(shortcut, of, levels), of: [...new Set(of)], kind: 'add-column' }
}
