import { z } from 'zod'
import { cellText } from './cell-text'
import { unitOf } from './dataset'
import { formatAmount } from './format'
import type { Case, Control, Prediction } from './prediction'
import { nameInFile, type Input } from './recipe'
import { laterLevelNames, renamedColumn, type Rename } from './renames'
import type { Scenario } from './scenarios'
import { t } from './wording'

export const MOST_LEVERS = 12

export const goalSchema = z.object({
  side: z.enum(['atLeast', 'atMost']),
  /** In the target's own units, or a probability. */
  value: z.number(),
  /** The inputs that may change. */
  levers: z.array(z.string()).min(1).max(MOST_LEVERS),
})
export type Goal = z.infer<typeof goalSchema>

/** The smallest change that meets a goal or, if none does, the one that comes nearest. */
export interface Reach {
  reached: boolean
  changes: { column: string; from: Case[number]; to: Case[number] }[]
  prediction: Prediction
}

/** A row of the table. */
export interface TableRow {
  /** As the Data step shows it. */
  number: number
  values: Scenario['values']
}

/** The key of an input's value in a scenario. */
export function keyOf(input: Pick<Input, 'name' | 'source'>, renames: readonly Rename[]): string {
  return renamedColumn(nameInFile(input), renames)
}

export function byKey(values: Scenario['values'], renames: readonly Rename[]): Map<string, Case[number]> {
  return new Map(values.map(([column, value]) => [renamedColumn(column, renames), value]))
}

/** What a control holds in a case. A level that its model never saw stays as it is, and is flagged. */
export function valueIn(
  given: ReadonlyMap<string, Case[number]>,
  control: Control,
  renames: readonly Rename[],
): Case[number] {
  const { levels, usual } = control
  const value = given.get(keyOf(control, renames))
  if (value === undefined || value === null) return value === null ? null : usual
  if (!levels) return typeof value === 'number' ? value : usual
  const word = String(value)
  if (levels.includes(word)) return word
  const namesOf = (level: string): Set<string> =>
    new Set([level, ...laterLevelNames(nameInFile(control), level, renames)])
  return levels.find((level) => level !== null && !namesOf(level).isDisjointFrom(namesOf(word))) ?? word
}

/** A number that is only ever 0 or 1. */
export function isSwitch({ type, min, max, step }: Control): boolean {
  return type === 'number' && min === 0 && max === 1 && step === 1
}

export function valueText(value: Case[number], control: Control): string {
  if (typeof value !== 'number') return value ?? t(control.lookup ? 'whatIf.fromLookup' : 'whatIf.blank')
  return unitOf(control) ? formatAmount(value, control.unit, 10) : cellText(value, control)
}

/** `write` gives a prediction in words. It speaks of the model's answer, and never of what a change would cause. */
export function describeReach({ reached, changes, prediction }: Reach, write: (value: number) => string): string {
  const outcome = reached ? (changes.length ? 'reached' : 'met') : changes.length ? 'nearest' : 'stuck'
  return t(`goal.${outcome}`, { count: changes.length, value: write(prediction.value) })
}
