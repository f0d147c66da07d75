// The scale on which a series' parts add up.
import { count } from '../../families/count'
import type { Family } from '../../families/family'

/** `plain`: the response. `logarithm`: its logarithm. `link`: the link of its mean, fitted by Newton's steps. */
export const FORMS = ['plain', 'logarithm', 'link'] as const
export type Form = (typeof FORMS)[number]

/** An amount that has zeros can still multiply, as a count does. */
export const likelihoodOf = (family: Family): Family => (family.isQuadratic ? count : family)

/** The sum is the logarithm of the family's η. */
export const isLogarithm = (form: Form, family: Family): boolean => family.isQuadratic && form !== 'plain'

export function formsFor(family: Family, least: number): Form[] {
  if (!family.isQuadratic) return ['link']
  if (family.transform || least < 0) return ['plain']
  return ['plain', least > 0 ? 'logarithm' : 'link']
}

export function meanAt(form: Form, family: Family, total: number): number {
  return form === 'plain' ? total : likelihoodOf(family).inverse(total)
}

/** How fast the mean grows with the sum. Under a canonical link, that is also a row's variance. */
export function steepnessAt(form: Form, family: Family, total: number): number {
  const step = 1e-4
  return form === 'plain'
    ? 1
    : Math.max(1e-12, (meanAt(form, family, total + step) - meanAt(form, family, total - step)) / (2 * step))
}
