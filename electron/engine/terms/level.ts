import { column, match } from '@shared/expression/expression'
import { holdsWords } from '../compute/table'
import type { CategoryFeature, Effect } from './features'
import type { TermKind } from './term'

/** A 0/1 term for each word but the commonest. */
export const levelTerm: TermKind = {
  suits: holdsWords,
  levels: (table, column) => table.levels(column),
  values: (cells) => cells,
  nameOf: (column, level) => `${column}=${level}`,
}

/** What each level adds to the average. */
export function levelEffects({ levels }: CategoryFeature, estimates: readonly number[]): number[] {
  const effects = levels.map(({ term }) => (term === null ? 0 : estimates[term]))
  const average = effects.reduce((sum, effect, place) => sum + effect * levels[place].share, 0)
  return effects.map((effect) => effect - average)
}

export function levelEffect(feature: CategoryFeature, estimates: readonly number[]): Effect {
  const effects = levelEffects(feature, estimates)
  const words = feature.levels.map(({ level }) => level ?? '')
  return {
    addTo(sums, places) {
      for (let row = 0; row < sums.length; row++) if (!Number.isNaN(places[row])) sums[row] += effects[places[row]]
    },
    expression: () => match(column(feature.column, 'text'), words, effects, effects[feature.unseen] ?? 0),
  }
}
