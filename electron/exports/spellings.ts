import { foldWord } from '@shared/dataset'
import { distinctWords, type Match } from '@shared/expression/expression'
import { levelFinder, levelKey } from '../prediction/features'

/** The words for yes, then for no. A database holds a boolean as 1 or as true, and Excel shows it in its own language. */
const BOOLEANS = [
  ['1', '1.0', 'true', 't', 'vrai', 'yes', 'y', 'oui'],
  ['0', '0.0', 'false', 'f', 'faux', 'no', 'n', 'non'],
]
const STORED_BOOLEANS = new Set(['1', '1.0', 'true', 'vrai', '0', '0.0', 'false', 'faux'])

/** A code as a number column would hold it: 1200 and 1200.0 for 01200. */
function asNumbers(word: string): string[] {
  const key = levelKey(word)
  return /^-?\d+$/.test(key) ? [key, `${key}.0`] : /^-?\d+\.\d+$/.test(key) ? [key] : []
}

/** In a column of answers, the forms that a boolean column gives each. Among other levels, T or N may be anything. */
function booleanForms(words: readonly string[]): (word: string) => string[] {
  const sideOf = (word: string): string[] | undefined => BOOLEANS.find((side) => side.includes(foldWord(word)))
  const areAnswers = words.every((word) => !word || sideOf(word))
  return (word) =>
    areAnswers || /^(true|false|vrai|faux)$/i.test(word)
      ? (sideOf(word)?.filter((form) => STORED_BOOLEANS.has(form)) ?? [])
      : []
}

/**
 * A lookup of levels, followed by the other ways in which a database or a spreadsheet holds them. `missing` are the
 * user's own words for a blank.
 */
export function withSpellings(lookup: Match, missing: readonly string[]): Match {
  const { words, values } = lookup
  const find = levelFinder({ levels: words.map((word) => ({ level: word || null })) })
  const asBooleans = booleanForms(words)
  const others = words.flatMap((word, place) => {
    const forms = word ? [...asNumbers(word).filter((form) => find(form) === place), ...asBooleans(word)] : missing
    return forms.map((form) => ({ form, value: values[place] }))
  })
  const all = {
    words: [...words, ...others.map(({ form }) => form)],
    values: [...values, ...others.map(({ value }) => value)],
  }
  return { ...lookup, ...distinctWords(all) }
}
