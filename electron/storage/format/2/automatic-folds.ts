import type { Upgrade } from './upgrade'

type Folds = { by: string; folds: number | null; seed: number }

const wereNeverChosen = ({ by, folds, seed }: Folds): boolean => by === 'random' && folds === null && seed === 1

/**
 * Folds that the user never chose are now Lariat's to choose. A run keeps the folds that it used. It stays current with
 * the settings, unless it was told that other folds would suit: then it is out of date, and asks to be run again.
 */
export const automaticFolds: Upgrade = {
  project({ settings }) {
    if (settings && wereNeverChosen(settings.validation)) Object.assign(settings.validation, { by: 'auto' })
  },
  run({ summary, result }) {
    const { validation } = summary.spec
    summary.split = result.split = { kind: validation.by, column: validation.column }
    const wasAdvised = result.notices.some(({ code }) => code === 'repeating-key' || code === 'dated')
    if (wereNeverChosen(validation) && !wasAdvised) Object.assign(validation, { by: 'auto' })
  },
}
