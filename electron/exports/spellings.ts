import { distinctWords, type Match } from '@shared/expression/expression'
import type { Recipe } from '@shared/recipe'
import { levelFinder, levelKey } from '../prediction/features'

/** A database holds a boolean as 1 or as true, and Excel shows it in its own language. */
const BOOLEANS = [
  '1',
  '0',
  '1.0',
  '0.0',
  'true',
  'false',
  'vrai',
  'faux',
  'yes',
  'no',
  'oui',
  'non',
  't',
  'f',
  'y',
  'n',
]

/** A code as a number column would hold it: 1200 and 1200.0 for 01200. */
function asNumbers(word: string): string[] {
  const key = levelKey(word)
  return /^-?\d+$/.test(key) ? [key, `${key}.0`] : /^-?\d+\.\d+$/.test(key) ? [key] : []
}

/** A lookup of levels, followed by the other ways in which a database or a spreadsheet holds them, and a blank. */
export function withSpellings(lookup: Match, { inputs, missing }: Pick<Recipe, 'inputs' | 'missing'>): Match {
  const {
    words,
    values,
    operands: [subject],
  } = lookup
  const find = levelFinder({ levels: words.map((word) => ({ level: word || null })) })
  const input = inputs.find(({ name }) => subject.kind === 'column' && name === subject.name)
  const blanks = input ? [...missing, ...(input.blankWords ?? [])] : []
  const others = [
    ...blanks.map((word) => ({ word: word.trim(), place: find(null) })),
    ...[...words.flatMap(asNumbers), ...BOOLEANS].map((word) => ({ word, place: find(word) })),
  ].filter(({ place }) => place >= 0)
  const all = {
    words: [...words, ...others.map(({ word }) => word)],
    values: [...values, ...others.map(({ place }) => values[place])],
  }
  return { ...lookup, ...distinctWords(all) }
}
