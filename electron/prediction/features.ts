import type { Term } from '@shared/comparison'
import { foldWord } from '@shared/dataset'
import { BLANK_LEVEL } from '../engine/design/design'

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

/** Finds a word, or a blank, among a feature's levels; −1 if it was never seen. */
export function levelFinder({ levels }: CategoryFeature): (word: string | null) => number {
  const places = new Map(levels.map(({ level }, place) => [foldWord(level ?? BLANK_LEVEL), place]))
  return (word) => {
    const key = foldWord(word ?? BLANK_LEVEL)
    // Programs that meet a blank among whole numbers write the others as 4.0.
    return places.get(key) ?? places.get(key.replace(/^(-?\d+)[.,]0$/, '$1')) ?? -1
  }
}
