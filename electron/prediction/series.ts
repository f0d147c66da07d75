import type { PreparationStep } from '@shared/preparation'
import type { Input, Recipe } from '@shared/recipe'
import { Draft } from '../preparation/draft'
import { applySteps, type Series } from '../preparation/steps'
import { withFacts } from './lookups'

/** New rows of one input: numbers, days since 1970, or places in `levels`. A blank is NaN. */
export type Values = Pick<Series, 'read' | 'levels'>

/** The columns that a run saw, by name, made from new values of its inputs. No step leaves a row out. */
export function replay(recipe: Recipe, givenOf: (input: Input) => Values, chunkSizes = [1]): (name: string) => Series {
  const { inputs, added } = recipe
  const valuesOf = withFacts(recipe, givenOf, (keys) => replay(keys, givenOf, chunkSizes))
  const original = inputs.map((input) => ({
    column: { ...input, levelCount: null, identifier: false },
    ...valuesOf(input),
  }))
  const steps: PreparationStep[] = [
    ...inputs.flatMap(({ name, codes }) =>
      codes.map((value) => ({ kind: 'blank-code' as const, value, columns: [name] })),
    ),
    ...added.map((step) => ({ ...step, kind: 'add-column' as const })),
  ]
  const draft = new Draft(original, '', chunkSizes)
  applySteps(draft, steps)
  const byName = new Map(draft.series.map((series) => [series.column.name, series]))
  return (name) => {
    const series = byName.get(name)
    if (!series) throw new Error(`The run’s recipe does not make ${name}`)
    return series
  }
}
