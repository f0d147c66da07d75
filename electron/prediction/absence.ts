// What is lost when rows to predict lack a column, and its average stands in for it.
import { probit } from 'simple-statistics'
import type { Comparison } from '@shared/comparison'
import type { RangeRule } from '@shared/range'
import { sum } from '../engine/compute/arrays'
import { families } from '../engine/families'
import { madeUpRows } from '../engine/models/made-up-rows'
import type { Responder } from '../engine/models/responder'
import { averageOf, type Feature } from '../engine/terms/features'

/** Among a range's reaches, that of all absent columns. No column has an empty name. */
export const ABSENT = ''
const MADE_UP_ROWS = 256
const MOST_ASKED_ALONE = 8

interface Fitted {
  responder: Responder
  comparison: Comparison
}

/**
 * How far each absent column moves an answer, on `scale`: a root mean square over made-up rows that are spread as the
 * training rows were. The strongest are added up, since columns that are absent together may move together.
 */
export function moveOf(
  absent: readonly string[],
  { responder, comparison }: Fitted,
  scale = (eta: number) => eta,
): number {
  const { features } = responder
  const encoded = madeUpRows(features, comparison.spreads, MADE_UP_ROWS)
  const known = responder.respond(encoded, MADE_UP_ROWS).map(scale)
  function moveWithout(lacking: Set<Feature>): number {
    const averaged = encoded.map((values, at) =>
      lacking.has(features[at]) ? values.slice().fill(averageOf(features[at])) : values,
    )
    const changes = responder.respond(averaged, MADE_UP_ROWS).map((eta, row) => scale(eta) - known[row])
    return Math.hypot(...changes) / Math.sqrt(MADE_UP_ROWS)
  }
  const lacking = features.filter(({ column }) => absent.includes(column))
  const alone = lacking.slice(0, MOST_ASKED_ALONE).map((feature) => moveWithout(new Set([feature])))
  return Math.max(sum(alone), moveWithout(new Set(lacking)))
}

/** The same rule, unless the model uses an absent column: then it has a reach for `ABSENT`. */
export function widenedFor(absent: readonly string[], rule: RangeRule, fitted: Fitted): RangeRule {
  if (!fitted.responder.features.some(({ column }) => absent.includes(column))) return rule
  const reach = moveOf(absent, fitted) * probit((1 + rule.level) / 2)
  const relative = !families[fitted.comparison.response.kind].isQuadratic
  return { ...rule, newLevels: { relative, reaches: [...(rule.newLevels?.reaches ?? []), { column: ABSENT, reach }] } }
}
