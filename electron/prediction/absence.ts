// What is lost when rows to predict lack a column, and its average stands in for it.
import { probit } from 'simple-statistics'
import type { Comparison, ScoredModel } from '@shared/comparison'
import type { Lacking } from '@shared/prediction'
import type { RangeRule } from '@shared/range'
import { spans, sum } from '../engine/compute/arrays'
import { families } from '../engine/families'
import { madeUpRows } from '../engine/models/made-up-rows'
import type { Responder } from '../engine/models/responder'
import { averageOf, type Feature } from '../engine/terms/features'

/** Among a range's reaches, that of all absent columns. No column has an empty name. */
export const ABSENT = ''
const MADE_UP_ROWS = 256
const MOST_ASKED_ALONE = 8
const SHIFTS = 32

interface Fitted {
  responder: Responder
  comparison: Comparison
  model: ScoredModel
}

/** The answers for made-up rows that are spread as the training rows were: with some features, and with their averages. */
function answersWithout({
  responder,
  comparison,
}: Fitted): (lacking: Feature[]) => [known: Float64Array, averaged: Float64Array] {
  const { features } = responder
  const encoded = madeUpRows(features, comparison.spreads, MADE_UP_ROWS)
  const known = responder.respond(encoded, MADE_UP_ROWS)
  return (lacking) => {
    const averaged = encoded.map((values, at) =>
      lacking.includes(features[at]) ? values.slice().fill(averageOf(features[at])) : values,
    )
    return [known, responder.respond(averaged, MADE_UP_ROWS)]
  }
}

function lackingAmong({ responder }: Fitted, absent: readonly string[]): Feature[] {
  return responder.features.filter(({ column }) => absent.includes(column))
}

/**
 * How far the absent columns move an answer, on `scale`: as a root mean square, and on average. The strongest are added
 * up, since columns that are absent together may move together.
 */
export function moveOf(
  absent: readonly string[],
  fitted: Fitted,
  scale = (eta: number) => eta,
): Pick<Lacking, 'move' | 'meanMove'> {
  const [without, lacking] = [answersWithout(fitted), lackingAmong(fitted, absent)]
  const [whole, ...alone] = [lacking, ...lacking.slice(0, MOST_ASKED_ALONE).map((one) => [one])].map((some) => {
    const [known, averaged] = without(some)
    return averaged.map((eta, row) => Math.abs(scale(eta) - scale(known[row])))
  })
  const by = (size: (changes: Float64Array) => number): number => Math.max(sum(alone.map(size)), size(whole))
  return { move: by((changes) => Math.hypot(...changes)) / Math.sqrt(MADE_UP_ROWS), meanMove: by(sum) / MADE_UP_ROWS }
}

/** A straight line passes through its column's average, unless blanks have an effect of their own. */
function mayBend({ column, levels }: Feature, { comparison, model, responder }: Fitted): boolean {
  const hasBlanks = !!comparison.spreads?.find((spread) => spread.column === column)?.blankShare
  return !levels && (hasBlanks || (model.kind === 'flexible' && !responder.overTime))
}

/** The answer at a column's average is not the average answer, so it is averaged over the column's values. */
export function averagedOver(
  absent: readonly string[],
  fitted: Fitted,
  toTarget: (eta: number) => number,
): (eta: number) => number {
  const { isQuadratic, transform } = families[fitted.comparison.response.kind]
  const addsUp = isQuadratic && !transform
  const lacking = lackingAmong(fitted, absent).filter((feature) => !addsUp || mayBend(feature, fitted))
  if (!lacking.length) return toTarget
  const [known, averaged] = answersWithout(fitted)(lacking)
  const all = known.map((eta, row) => eta - averaged[row]).sort()
  const shifts = spans(MADE_UP_ROWS, addsUp ? 1 : SHIFTS).map(([from, to]) => sum(all.subarray(from, to)) / (to - from))
  return (eta) => shifts.reduce((total, shift) => total + toTarget(eta + shift), 0) / shifts.length
}

/** The same rule, unless the model uses an absent column: then it has a reach for `ABSENT`. */
export function widenedFor(absent: readonly string[], rule: RangeRule, fitted: Fitted): RangeRule {
  if (!lackingAmong(fitted, absent).length) return rule
  const reach = moveOf(absent, fitted).move * probit((1 + rule.level) / 2)
  const relative = !families[fitted.comparison.response.kind].isQuadratic
  return { ...rule, newLevels: { relative, reaches: [...(rule.newLevels?.reaches ?? []), { column: ABSENT, reach }] } }
}
