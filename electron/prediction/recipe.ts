import type { Database } from 'better-sqlite3'
import type { Comparison } from '@shared/comparison'
import type { Dataset } from '@shared/dataset'
import type { PreparationStep } from '@shared/preparation'
import { narrowRecipe, type Recipe } from '@shared/recipe'
import { assumedSteps } from '../preparation/suspected-codes'
import { declaredNumbers } from '../reading/numbers'
import { readDocument } from '../storage/documents'

/** How a project's columns come out of a file, as it now stands. */
export function recipeOf(database: Database, dataset: Dataset, preparation: PreparationStep[]): Recipe {
  const { sheet, separator, decimal, dateOrder, sourceKey, localTimes, options } = readDocument(database, 'reading')
  const steps = preparation.filter((_, place) => !dataset.skippedSteps?.includes(place))
  const declared = declaredNumbers(options)
  const coded = [...steps, ...assumedSteps(dataset.notices)].flatMap((step) =>
    step.kind === 'blank-code' ? [{ value: step.value, columns: new Set(step.columns) }] : [],
  )
  const inputs = dataset.columns
    .filter(({ madeFrom }) => !madeFrom)
    .map(({ name, type, unit, percent, min, max, mean, missing, blankWords }) => {
      const own = coded.filter(({ columns }) => columns.has(name)).map(({ value }) => value)
      const codes = type === 'number' ? [...new Set([...declared, ...own])] : []
      return { name, type, unit, percent, min, max, mean, missing, blankWords, codes }
    })
  const added = steps
    .filter((step) => step.kind === 'add-column')
    .map(({ name, formula, of, levels }) => ({ name, formula, of, levels }))
  return {
    inputs,
    added,
    reading: { sheet, separator, decimal, dateOrder, sourceKey, localTimes },
    missing: options.missing ?? [],
  }
}

/** A result with all that is needed to predict from a file, whatever becomes of the project's data and steps. */
export function withRecipe(result: Comparison, recipe: Recipe, weights?: string): Comparison {
  const columns = [result.target, ...result.terms.map(({ column }) => column), ...(weights ? [weights] : [])]
  return { ...result, recipe: { ...narrowRecipe(recipe, columns), ...(weights && { weights }) } }
}
