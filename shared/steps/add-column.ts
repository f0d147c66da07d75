import { z } from 'zod'
import { renamedFormula } from '../formula/names'
import { LIMITS } from '../formula/parse'
import { shortcutFormula, type Shortcut } from '../formula/shortcuts'
import { t } from '../wording'
import type { Renamer, StepKind } from './kind'

/** `of` are the columns that the formula names. */
export const addedSchema = z.object({ name: z.string(), formula: z.string(), of: z.array(z.string()) })
export type Added = z.infer<typeof addedSchema>

export const addColumnSchema = addedSchema.extend({
  kind: z.literal('add-column'),
  formula: z.string().max(4 * LIMITS.length),
})
type AddColumn = z.infer<typeof addColumnSchema>

export function withFormulaRenamed<Some extends Pick<Added, 'formula' | 'of'>>(some: Some, now: Renamer): Some {
  return { ...some, formula: renamedFormula(some.formula, now), of: some.of.map((name) => now.column(name)) }
}

export const addColumn: StepKind<AddColumn> = {
  describe: ({ name, formula }) => t('step.add-column', { name, formula: formula.replace(/^\s*=\s*/, '') }),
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
