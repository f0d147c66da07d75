// A later file's columns, for a model that may look back at outcomes which the file leaves blank.
import type { Prediction } from '@shared/prediction'
import type { ReportShare } from '@shared/progress'
import type { Input, Recipe } from '@shared/recipe'
import { feedbackOf, looksBack } from '../prediction/feedback'
import type { Predictor } from '../prediction/predictor'
import { replay, type Values } from '../prediction/series'
import { wholeOf } from '../preparation/earlier-rows'
import type { Series } from '../preparation/steps'

interface FileColumns {
  recipe: Recipe
  valuesOf: (input: Input) => Values
  chunkSizes: number[]
  absent: string[]
}

/** The target itself stays as the file has it, so that no prediction is tested against another. */
export function carriedOn(
  predictor: Predictor,
  { recipe, valuesOf, chunkSizes, absent }: FileColumns,
  report: ReportShare,
): { seriesOf: (name: string) => Series; reaches?: Float64Array } {
  const { target } = predictor.comparison
  const asGiven = replay(recipe, valuesOf, chunkSizes)
  const isNeeded = looksBack(predictor) && recipe.inputs.some(({ name }) => name === target)
  const known = isNeeded ? wholeOf({ chunkSizes }, asGiven(target).read) : undefined
  if (!known?.includes(NaN)) return { seriesOf: asGiven }

  function withOutcomes(outcomes: Float64Array): (name: string) => Series {
    const read = (chunk: number): Float64Array => outcomes.subarray(chunk * chunkSizes[0]).slice(0, chunkSizes[chunk])
    return replay(recipe, (input) => (input.name === target ? { read, levels: () => [] } : valuesOf(input)), chunkSizes)
  }
  function predict(outcomes: Float64Array): Prediction[] {
    const answer = predictor.answering(withOutcomes(outcomes), absent, chunkSizes)
    return chunkSizes.flatMap((rows, chunk) => answer(chunk, rows).predictions)
  }
  const { outcomes, reaches } = feedbackOf(known, predict, report)
  const filled = withOutcomes(outcomes)
  return { seriesOf: (name) => (name === target ? asGiven : filled)(name), reaches }
}
