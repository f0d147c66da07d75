import type { Case, Prediction } from '@shared/prediction'
import type { Predictor } from '../prediction/predictor'
import { replay } from '../prediction/series'

/** Many cases at once. `valueOf` takes a case, and an input's place in the recipe. */
export function predictCases(
  predictor: Predictor,
  count: number,
  valueOf: (row: number, place: number) => Case[number] | undefined,
): Prediction[] {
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
