import { z } from 'zod'
import { answersIn, joinAnswers } from './answers'
import type { ModelChoice } from './comparison'
import { foldWord } from './dataset'
import { withWishLists } from './drivers/wishes'
import { kindOf, type PreparationStep } from './preparation'
import type { Plan } from './time-views/plan'

/** "`to` is `from`, renamed". Several may lead to one `to`. A level's `column` goes by its name at that time. */
export const renameSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('column'), from: z.string(), to: z.string() }),
  z.object({ kind: z.literal('level'), column: z.string(), from: z.string(), to: z.string() }),
])
export type Rename = z.infer<typeof renameSchema>

/** All that a name became, oldest first, by renames in the order in which they were made. */
function laterNames(name: string, renames: readonly Rename[], keyOf = (text: string): string => text): string[] {
  const later: string[] = []
  for (const { from, to } of renames) if (keyOf(from) === keyOf(later.at(-1) ?? name)) later.push(to)
  return later
}

export function laterColumnNames(column: string, renames: readonly Rename[]): string[] {
  return laterNames(
    column,
    renames.filter(({ kind }) => kind === 'column'),
  )
}

export function laterLevelNames(column: string, level: string, renames: readonly Rename[]): string[] {
  const names = [column, ...laterColumnNames(column, renames)]
  const own = renames.filter((rename) => rename.kind === 'level' && names.includes(rename.column))
  return laterNames(level, own, foldWord)
}

export function renamedColumn(column: string, renames: readonly Rename[]): string {
  return laterColumnNames(column, renames).at(-1) ?? column
}

function renamedLevel(column: string, level: string, renames: readonly Rename[]): string {
  return laterLevelNames(column, level, renames).at(-1) ?? level
}

function renamedStep(step: PreparationStep, renames: readonly Rename[]): PreparationStep {
  return kindOf(step).renamed(step, {
    column: (name) => renamedColumn(name, renames),
    level: (column, level) => renamedLevel(column, level, renames),
  })
}

/** The choices that name a column or a level. */
interface Naming {
  target: string | null
  positive: string | null
  weights: string | null
  selection: { ticked: string[] }
  excluded: string[]
  known?: string[]
  validation: { column: string | null; series?: string }
  models?: ModelChoice[]
  preparation?: PreparationStep[]
  plan?: Plan
}

/** The same choices, about the same columns and levels under their new names. */
export function renamedChoices<Some extends Naming>(choices: Some, renames: readonly Rename[]): Some {
  const { target, positive, weights, selection, excluded, validation, models, preparation, plan } = choices
  const now = (column: string): string => renamedColumn(column, renames)
  return {
    ...choices,
    target: target && now(target),
    positive: target && joinAnswers(answersIn(positive).map((answer) => renamedLevel(target, answer, renames))),
    weights: weights && now(weights),
    selection: { ...selection, ticked: [...new Set(selection.ticked.map(now))] },
    excluded: [...new Set(excluded.map(now))],
    ...(choices.known && { known: [...new Set(choices.known.map(now))] }),
    validation: {
      ...validation,
      column: validation.column && now(validation.column),
      ...(validation.series && { series: now(validation.series) }),
    },
    ...(models && { models: models.map((model) => withWishLists(model, (columns) => columns.map(now))) }),
    ...(plan && { plan: { ...plan, cells: plan.cells.map((cell) => ({ ...cell, column: now(cell.column) })) } }),
    ...(preparation && { preparation: preparation.map((step) => renamedStep(step, renames)) }),
  }
}
