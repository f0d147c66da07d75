import type { PreparationStep } from '@shared/preparation'
import type { Input, Recipe } from '@shared/recipe'
import { applySteps, type Series } from '../preparation/steps'

/** New rows of one input: numbers, days since 1970, or places in `levels`. A blank is NaN. */
export type Values = Pick<Series, 'read' | 'levels'>

/** A stored column refuses a chunk past its last, and only a last chunk, or a single case, has one row. */
function chunkCount({ read }: Values): number {
  let count = 0
  try {
    while (read(count).length > 1) count++
    return count + 1
  } catch (error) {
    if (error instanceof RangeError) return count
    throw error
  }
}

/** The columns that a run saw, by name, made from new values of its inputs. No step leaves a row out. */
export function replay(
  { inputs, added }: Pick<Recipe, 'inputs' | 'added'>,
  valuesOf: (input: Input, place: number) => Values,
): (name: string) => Series {
  const original = inputs.map((input, place) => ({
    column: { ...input, levelCount: null, identifier: false },
    ...valuesOf(input, place),
  }))
  const steps: PreparationStep[] = [
    ...inputs.flatMap(({ name, codes }) =>
      codes.map((value) => ({ kind: 'blank-code' as const, value, columns: [name] })),
    ),
    ...added.map((step) => ({ ...step, kind: 'add-column' as const })),
  ]
  const byName = new Map(
    applySteps(original, steps, '', added.length && original.length ? chunkCount(original[0]) : 1).series.map(
      (series) => [series.column.name, series],
    ),
  )
  return (name) => {
    const series = byName.get(name)
    if (!series) throw new Error(`The run’s recipe does not make ${name}`)
    return series
  }
}
