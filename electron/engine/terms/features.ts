// A stored model's columns, as its terms describe them.
import type { Term } from '@shared/comparison'
import type { Expression } from '@shared/expression/expression'
import { BLANK_LEVEL } from '@shared/level'
import { furtherKind } from './further'
import type { FurtherKind } from './term'

/** A term that gives each row a number, from its column's. */
export interface NumberTerm extends Pick<FurtherKind, 'values' | 'expression'> {
  kind: string
  term: number
  mean: number
}

export interface NumberFeature extends Pick<Term, 'column' | 'mean' | 'sd' | 'min' | 'max'> {
  /** −1 for a date or a series, which has none. */
  term: number
  /** Its terms besides the number itself. */
  further: NumberTerm[]
  /** What a form starts from, where no round number will do. */
  usual?: number
  levels: null
}

export interface CategoryFeature {
  column: string
  /** The commonest comes first, and has no term. A null level is a blank; `share` is of the training rows. */
  levels: { level: string | null; term: number | null; share: number }[]
  /** The place of the level that stands for one never seen. NaN for their average, weighted by rows. */
  unseen: number
  namesSeries?: true
}

/** One column that a model takes, with its terms. */
export type Feature = NumberFeature | CategoryFeature

/** The columns that have a term among those `used`. */
export function featuresOf(terms: readonly Term[], used: Iterable<number>): Feature[] {
  const columns = new Set(Array.from(used, (term) => terms[term].column))
  const byColumn = Map.groupBy(terms.keys(), (term) => terms[term].column)
  return [...columns].map((column) => {
    const own = byColumn.get(column) ?? []
    const { kind, reference, mean, sd, min, max } = terms[own[0]]
    if (reference === null) {
      const further = own.slice(1).map((term) => {
        const { kind = '', mean } = terms[term]
        const { values, expression } = furtherKind(kind)
        return { kind, term, mean, values, expression }
      })
      return { column, term: own[0], further, mean, sd, min, max, levels: null }
    }
    const others = own.map((term) => ({ level: terms[term].level, term, share: terms[term].mean }))
    const first = { level: reference, term: null, share: others.reduce((left, { share }) => left - share, 1) }
    const levels = [first, ...others].map((one) => (one.level === BLANK_LEVEL ? { ...one, level: null } : one))
    // The first release's runs, whose terms have no kind, took the commonest level.
    return { column, levels, unseen: kind ? NaN : 0 }
  })
}

/** The number itself, and then its further terms. */
export function numberTermsOf({ term, mean, further }: NumberFeature): NumberTerm[] {
  return [{ kind: 'number', term, mean, values: (cells) => cells, expression: (cell) => cell }, ...further]
}

/** The value that stands for a feature's average: a blank number may have a meaning of its own. */
export function averageOf(feature: Feature): number {
  return feature.levels ? NaN : feature.mean
}

/** What one column adds to a linear model's η, counted from its average. */
export interface Effect {
  /** `values` holds each row's number, or the place of its level. A new level, NaN, adds nothing. */
  addTo(sums: Float64Array, values: Float64Array): void
  expression(): Expression
}
