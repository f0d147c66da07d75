// A stored model's columns, as its terms describe them.
import type { Term } from '@shared/comparison'
import type { Expression } from '@shared/expression/expression'
import { BLANK_LEVEL } from '@shared/level'

export interface NumberFeature extends Pick<Term, 'column' | 'mean' | 'sd' | 'min' | 'max'> {
  term: number
  levels: null
}

export interface CategoryFeature {
  column: string
  /** The commonest comes first, and has no term. A null level is a blank; `share` is of the training rows. */
  levels: { level: string | null; term: number | null; share: number }[]
}

/** One column that a model takes, with its terms. */
export type Feature = NumberFeature | CategoryFeature

/** The columns that have a term among those `used`. */
export function featuresOf(terms: readonly Term[], used: Iterable<number>): Feature[] {
  const columns = new Set(Array.from(used, (term) => terms[term].column))
  const byColumn = Map.groupBy(terms.keys(), (term) => terms[term].column)
  return [...columns].map((column) => {
    const own = byColumn.get(column) ?? []
    const { reference, mean, sd, min, max } = terms[own[0]]
    if (reference === null) return { column, term: own[0], mean, sd, min, max, levels: null }
    const others = own.map((term) => ({ level: terms[term].level, term, share: terms[term].mean }))
    const first = { level: reference, term: null, share: others.reduce((left, { share }) => left - share, 1) }
    const levels = [first, ...others].map((one) => (one.level === BLANK_LEVEL ? { ...one, level: null } : one))
    return { column, levels }
  })
}

/** What one column adds to a linear model's η, counted from its average. */
export interface Effect {
  /** `values` holds each row's number, or the place of its level. NaN adds nothing. */
  addTo(sums: Float64Array, values: Float64Array): void
  expression(): Expression
}
