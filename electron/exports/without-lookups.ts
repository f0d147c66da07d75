import type { Case } from '@shared/prediction'
import { t } from '@shared/wording'
import { formOf } from '../prediction/form'
import { Predictor } from '../prediction/predictor'

/** The same model and case with the joined columns as plain inputs, and the sentences that say so. */
export function withoutLookups(
  predictor: Predictor,
  start?: Case,
): { bare: Predictor; values?: Case; needs: string[] } {
  const { comparison, model, level, recipe, wholeRecipe } = predictor
  if (!recipe.lookups?.length) return { bare: predictor, values: start, needs: [] }
  const bare = new Predictor({ ...comparison, recipe: { ...wholeRecipe, lookups: undefined } }, model.name, level)
  const typed = start ?? formOf(predictor).controls.map(({ usual }) => usual)
  const given = new Map(recipe.inputs.map(({ name }, place) => [name, typed[place]]))
  for (const { column, value } of predictor.predictCase(typed).facts ?? []) given.set(column, value)
  const sources = new Map(recipe.inputs.map(({ name, source }) => [name, source]))
  const namesOf = (columns: { name: string }[]): string[] => columns.map(({ name }) => sources.get(name) ?? name)
  return {
    bare,
    values: bare.recipe.inputs.map(({ name }) => given.get(name) ?? null),
    needs: recipe.lookups.map(({ file, keys, facts }) =>
      t('export.needsLookup', { file, keys: namesOf(keys), columns: namesOf(facts) }),
    ),
  }
}
