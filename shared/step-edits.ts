// Adding, changing or removing a step, so that later steps and the user's choices keep to their columns and levels.
import { answersIn, joinAnswers } from './answers'
import { foldWord } from './dataset'
import { kindOf, type PreparationStep, type StepOf } from './preparation'
import { renamedChoices, renamedColumn, type Rename } from './renames'
import type { Choices } from './settings'
import { rangesWithout, type Append } from './steps/append'
import type { Renamer } from './steps/kind'

/** Makes the renames all at once, so that two names can be swapped. */
export function atOnce(renames: readonly Rename[]): Renamer {
  return {
    column: (name) => renames.find(({ kind, from }) => kind === 'column' && from === name)?.to ?? name,
    level: (column, level) =>
      renames.find((one) => one.kind === 'level' && one.column === column && foldWord(one.from) === foldWord(level))
        ?.to ?? level,
  }
}

const renamesOf = (step: PreparationStep | null): Rename[] => (step && kindOf(step).renames?.(step)) ?? []
const reversed = (renames: Rename[]): Rename[] => renames.map((one) => ({ ...one, from: one.to, to: one.from }))

function nameBefore(steps: readonly PreparationStep[], name: string): string {
  return steps.reduceRight((then, step) => (step.kind === 'rename-column' && step.to === then ? step.from : then), name)
}

function nameGivenBy(step: PreparationStep): string | undefined {
  return step.kind === 'rename-column' ? step.to : step.kind === 'add-column' ? step.name : undefined
}

function isAboutCode(step: PreparationStep): step is StepOf<'blank-code'> {
  return step.kind === 'blank-code' || step.kind === 'keep-code'
}

function columnRenames(old: PreparationStep | null, step: PreparationStep | null): Rename[] {
  if (old?.kind === 'add-column' && step?.kind === 'add-column')
    return [{ kind: 'column', from: old.name, to: step.name }]
  return [...reversed(renamesOf(old)), ...renamesOf(step)].filter(({ kind }) => kind === 'column')
}

function renamerBetween(old: PreparationStep | null, step: PreparationStep | null): Renamer {
  const [back, forth] = [atOnce(reversed(renamesOf(old))), atOnce(renamesOf(step))]
  return {
    column: (name) => renamedColumn(name, columnRenames(old, step)),
    level: (column, level) => forth.level(column, back.level(column, level)),
  }
}

/** Later rows move up when appended ones are taken out. */
function movedUp(step: PreparationStep, gone: Append): PreparationStep {
  if (step.kind === 'append') return { ...step, start: step.start - gone.rows }
  return step.kind === 'drop-picked' ? { ...step, ranges: rangesWithout(step.ranges, gone) } : step
}

/** Puts `step` at `place`, which may be just past the last. Null removes the one there. `isBroken` says it did nothing. */
export function withStep<Some extends Choices>(
  choices: Some,
  step: PreparationStep | null,
  place = choices.preparation.length,
  isBroken = false,
): Some {
  const { preparation } = choices
  const old = preparation.at(place) ?? null
  const now = renamerBetween(isBroken ? null : old, step)
  const [earlier, later] = [preparation.slice(0, place), preparation.slice(place + 1)]
  /** As seen from after these steps. A name that one of them gives is that step's own. */
  const after = (between: PreparationStep[]): Renamer => ({
    column: (name) => (between.some((one) => nameGivenBy(one) === name) ? name : now.column(name)),
    level: (column, level) => now.level(nameBefore(between, column), level),
  })
  const moved = later.map((one, at) => (isAboutCode(one) ? one : kindOf(one).renamed(one, after(later.slice(0, at)))))
  const kept = old?.kind === 'append' && !step && !isBroken ? moved.map((one) => movedUp(one, old)) : moved
  const own =
    step && isAboutCode(step) && !old
      ? { ...step, columns: step.columns.map((name) => nameBefore(earlier, name)) }
      : step
  const { target, positive } = choices
  const columns = columnRenames(isBroken ? null : old, step).filter(({ from }) => after(later).column(from) !== from)
  return {
    ...renamedChoices(choices, columns),
    positive: target && joinAnswers(answersIn(positive).map((answer) => after(later).level(target, answer))),
    preparation: [...earlier, ...(own ? [own] : []), ...kept],
  }
}
