// A run's recipe knows only formulas, so the steps that tidy a column are written as formulas too.
import { writeName, writeText } from '@shared/formula/tokens'
import type { PreparationStep, StepOf } from '@shared/preparation'
import { atOnce } from '@shared/step-edits'
import { freeName, withFormulaRenamed, type Added } from '@shared/steps/add-column'
import { t } from '@shared/wording'

function formulaOf(step: StepOf<'merge-levels' | 'score'>, given: string): string {
  const name = writeName(given)
  const cases =
    step.kind === 'merge-levels'
      ? [...step.changes.flatMap(({ from, to }) => [from, to].map(writeText)), name]
      : step.scale.flatMap(({ level, score }) => [writeText(level), score])
  return cases.length > 1 ? `SWITCH(${[name, ...cases].join(', ')})` : name
}

interface Unfolded {
  /** Under the names that the columns end up with. */
  added: Added[]
  /** For each column that was not added but tidied, by its last name: what the formulas call it as it was given. */
  untidied: Map<string, string>
  /** Each with the names that the recipe has for its keys, and for the columns that it brings. */
  joins: { step: StepOf<'join'>; keys: string[]; facts: string[] }[]
}

export function unfold(steps: readonly PreparationStep[], columns: readonly { name: string }[]): Unfolded {
  let added: Added[] = []
  let untidied = new Map<string, string>()
  let joins: Unfolded['joins'] = []
  const taken = [...columns]
  function rename(from: string, to: string): void {
    const now = atOnce([{ kind: 'column', from, to }])
    added = added.map((one) => ({ ...withFormulaRenamed(one, now), name: now.column(one.name) }))
    joins = joins.map(({ step, keys, facts }) => ({ step, keys: keys.map(now.column), facts: facts.map(now.column) }))
    untidied = new Map([...untidied].map(([name, given]) => [now.column(name), given]))
  }
  for (const step of steps) {
    if (step.kind === 'add-column')
      added.push({ name: step.name, formula: step.formula, of: step.of, ...(step.over && { over: step.over }) })
    if (step.kind === 'join')
      joins.push({ step, keys: step.on.map(({ left }) => left), facts: step.brings.map(({ name }) => name) })
    if (step.kind === 'rename-column') rename(step.from, step.to)
    if (step.kind !== 'merge-levels' && step.kind !== 'score') continue
    const name = step.column
    const given = freeName(t('recipe.asGiven', { name }), taken)
    taken.push({ name: given })
    const before = untidied
    const isFirst = !added.some((one) => one.name === name)
    rename(name, given)
    untidied = isFirst ? before.set(name, given) : before
    added.push({ name, formula: formulaOf(step, given), of: [given] })
  }
  return { added, untidied, joins }
}
