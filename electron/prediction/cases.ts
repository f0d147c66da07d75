import type { Case } from '@shared/prediction'
import type { Recipe } from '@shared/recipe'
import type { Series } from '../preparation/steps'
import { replay } from './series'

/** Takes an input's place in the recipe, and gives each case's value, or one for them all. */
export type CellsOf = (place: number) => Case

/** The columns that a run saw, for some cases. */
export function replayCases(recipe: Recipe, count: number, cellsOf: CellsOf): (name: string) => Series {
  const places = new Map(recipe.inputs.map(({ name }, place) => [name, place]))
  return replay(
    recipe,
    ({ name }) => {
      const codes = new Map<string, number>()
      const own = cellsOf(places.get(name) ?? -1).map((cell) =>
        typeof cell === 'string' ? (codes.get(cell) ?? codes.set(cell, codes.size).size - 1) : (cell ?? NaN),
      )
      const values = own.length === count ? new Float64Array(own) : new Float64Array(count).fill(own[0])
      return { read: () => values, levels: () => [...codes.keys()] }
    },
    [count],
  )
}
