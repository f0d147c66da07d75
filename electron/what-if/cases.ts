import type { Case, Prediction } from '@shared/prediction'
import { narrowRecipe } from '@shared/recipe'
import { datingColumns } from '@shared/split'
import { columnsOfOrder } from '@shared/steps/row-order'
import { replayCases, type CellsOf } from '../prediction/cases'
import type { Predictor } from '../prediction/predictor'

/** Many cases at once. Each stands alone, so where earlier rows reach later ones, those of two dates are kept apart. */
export function predictCases(predictor: Predictor, count: number, cellsOf: CellsOf): Prediction[] {
  const { recipe, responder, comparison } = predictor
  const dates = [
    ...(responder.overTime?.carriesOver ? datingColumns(comparison.split) : []),
    ...recipe.added.flatMap(({ over }) => columnsOfOrder(over)),
  ]
  const together = (rows: number, own: CellsOf): Prediction[] => predictor.over(replayCases(recipe, rows, own))(0, rows)
  if (!dates.length) return together(count, cellsOf)
  const names = narrowRecipe(recipe, dates).inputs.map(({ name }) => name)
  const cells = recipe.inputs.map((_, place) => cellsOf(place))
  const dated = cells.filter((_, place) => names.includes(recipe.inputs[place].name))
  const cellAt = (own: Case, row: number): Case[number] => own[own.length > 1 ? row : 0]
  const predictions = new Array<Prediction>(count)
  for (const rows of Map.groupBy(predictions.keys(), (row) => dated.map((own) => cellAt(own, row)).join()).values())
    together(rows.length, (place) => rows.map((row) => cellAt(cells[place], row))).forEach(
      (own, at) => (predictions[rows[at]] = own),
    )
  return predictions
}
