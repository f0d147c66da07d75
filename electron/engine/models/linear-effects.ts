// A straight-line model's effects, in the form that curves have.
import type { Comparison, LinearResult, Term } from '@shared/comparison'
import type { EffectTable, ModelEffects } from '@shared/drivers/effect-tables'
import { factsOf } from '@shared/responses'
import { sum } from '../compute/arrays'
import { effectOf } from '../terms'
import { numberTermsOf, type CategoryFeature, type Feature, type NumberFeature } from '../terms/features'

function valuesAt(feature: Feature, estimates: number[], cells: number[]): number[] {
  const sums = new Float64Array(cells.length)
  effectOf(feature, estimates).addTo(sums, Float64Array.from(cells))
  return [...sums]
}

function slopeTable(feature: NumberFeature, terms: Term[], { estimates, tests }: LinearResult): EffectTable {
  const { column, term, min, mean, max } = feature
  // The band is narrowest at the mean.
  const knots = [...new Set([min, mean, max])].filter((knot) => knot >= min && knot <= max)
  const error = tests?.coefficients[term + 1].standardError ?? null
  return {
    axes: [{ column, knots }],
    values: valuesAt(feature, estimates, [...knots, NaN]),
    // The tests say nothing of a blank.
    errors: error === null ? null : [...knots.map((knot) => error * Math.abs(knot - mean)), NaN],
    importance: Math.hypot(...numberTermsOf(feature).map((own) => estimates[own.term] * terms[own.term].sd)),
  }
}

/** A stored test sets a level against the commonest, which gives no band against the average. */
function levelsTable(feature: CategoryFeature, estimates: number[]): EffectTable {
  const shares = feature.levels.map(({ share }) => share)
  const values = valuesAt(feature, estimates, [...shares.keys(), 0])
  return {
    axes: [{ column: feature.column, levels: feature.levels.map(({ level }) => level), shares }],
    values,
    errors: null,
    importance: Math.sqrt(sum(shares.map((share, place) => share * values[place] ** 2))),
  }
}

/** A term that tells some outcomes for certain has no size, and is left out. */
export function linearEffects(
  { response, terms }: Comparison,
  fitted: LinearResult,
  features: Feature[],
): ModelEffects {
  const unsized = new Set<number | null>(fitted.separating)
  const model = { ...fitted, estimates: fitted.estimates.map((estimate, term) => (unsized.has(term) ? 0 : estimate)) }
  const tables = features.flatMap((feature) => {
    if (!feature.levels) return unsized.has(feature.term) ? [] : slopeTable(feature, terms, model)
    const levels = feature.levels.filter(({ term }) => !unsized.has(term))
    return levels.length > 1 ? levelsTable({ ...feature, levels }, model.estimates) : []
  })
  return { link: factsOf(response).link, tables: tables.sort((a, b) => b.importance - a.importance) }
}
