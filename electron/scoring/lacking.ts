// A file that lacks columns which the model uses.
import { Fault } from '@shared/fault'
import type { Notice } from '@shared/notice'
import type { Lacking } from '@shared/prediction'
import { describeLoss } from '@shared/scoring-words'
import { moveOf } from '../prediction/absence'
import { neededInputs } from '../prediction/lookups'
import type { Predictor } from '../prediction/predictor'

/** Null if the file has all that the model needs. Throws if it has too little to go on with. */
export function lackingOf(
  predictor: Predictor,
  { file, found }: { file: string; found: string[] },
  isGiven: (input: string) => boolean,
): Lacking | null {
  const { wholeRecipe, responder, comparison, toTarget } = predictor
  const missingFor = (column: string): string[] =>
    neededInputs(wholeRecipe, [column], isGiven).filter((name) => !isGiven(name))
  const isAbsent = (column: string): boolean => missingFor(column).length > 0
  const absent = responder.features.map(({ column }) => column).filter(isAbsent)
  if (!absent.length) return null
  const columns = [...new Set(absent.flatMap(missingFor))]
  const { split, terms } = comparison
  const placesRows = [split?.column, ...(split?.series ?? [])].some((name) => name && absent.includes(name))
  if (absent.length === responder.features.length || (responder.overTime && placesRows))
    throw new Fault('unknown-column', 'fault.absentColumns', { file, columns, count: columns.length, found })
  const without = [...new Set(terms.map(({ column }) => column))].filter(isAbsent)
  return { file, found, columns, without, ...moveOf(absent, predictor, toTarget) }
}

export function usualValueNotice(lacking: Lacking, { comparison, model, range }: Predictor): Notice {
  const values = { loss: describeLoss(lacking, comparison, model), ranged: String(!!range) }
  return { code: 'usual-value', columns: lacking.columns, values }
}
