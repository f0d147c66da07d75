import type { Case, Prediction } from '@shared/prediction'
import { narrowRecipe } from '@shared/recipe'
import { datingColumns } from '@shared/split'
import { columnsOfOrder } from '@shared/steps/row-order'
import type { Predictor } from '../prediction/predictor'
import { replay } from '../prediction/series'

/** Takes a case, and an input's place in the recipe. */
type ValueOf = (row: number, place: number) => Case[number] | undefined

/** Many cases at once. Each stands alone, so where earlier rows reach later ones, those of two dates are kept apart. */
export function predictCases(predictor: Predictor, count: number, valueOf: ValueOf): Prediction[] {
  const { recipe, responder, comparison } = predictor
  const dates = [
    ...(responder.overTime?.carriesOver ? datingColumns(comparison.split) : []),
    ...recipe.added.flatMap(({ over }) => columnsOfOrder(over)),
  ]
  if (!dates.length) return predictTogether(predictor, count, valueOf)
  const names = narrowRecipe(recipe, dates).inputs.map(({ name }) => name)
  const places = recipe.inputs.flatMap(({ name }, place) => (names.includes(name) ? place : []))
  const predictions = new Array<Prediction>(count)
  for (const rows of Map.groupBy(predictions.keys(), (row) =>
    places.map((place) => valueOf(row, place)).join(),
  ).values())
    predictTogether(predictor, rows.length, (at, place) => valueOf(rows[at], place)).forEach(
      (own, at) => (predictions[rows[at]] = own),
    )
  return predictions
}

function predictTogether(predictor: Predictor, count: number, valueOf: ValueOf): Prediction[] {
  const places = new Map(predictor.recipe.inputs.map(({ name }, place) => [name, place]))
  const seriesOf = replay(
    predictor.recipe,
    ({ name }) => {
      const [place, codes] = [places.get(name) ?? -1, new Map<string, number>()]
      const values = new Float64Array(count).map((_, row) => {
        const value = valueOf(row, place) ?? NaN
        if (typeof value === 'number') return value
        return codes.get(value) ?? codes.set(value, codes.size).size - 1
      })
      return { read: () => values, levels: () => [...codes.keys()] }
    },
    [count],
  )
  return predictor.over(seriesOf)(0, count)
}
