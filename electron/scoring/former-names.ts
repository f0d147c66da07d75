import type { Comparison } from '@shared/comparison'
import { foldWord } from '@shared/dataset'
import { laterColumnNames, laterLevelNames, type Rename } from '@shared/renames'

/** Gives the name that a model knows for a later one. A name that it knows, or that several became, is not changed. */
function formerNames(known: readonly string[], laterOf: (name: string) => string[]): (name: string) => string {
  const pairs = [...new Set(known)].flatMap((name) => laterOf(name).map((later) => ({ name, later })))
  const formers = Map.groupBy(pairs, ({ later }) => foldWord(later))
  for (const name of known) formers.delete(foldWord(name))
  return (name) => {
    const found = formers.get(foldWord(name))
    return found?.every((pair) => pair.name === found[0].name) ? found[0].name : name
  }
}

/** A file's columns, under the names that they had when a run was made. */
export function formerColumns(
  found: readonly string[],
  known: readonly string[],
  renames: readonly Rename[],
): string[] {
  if (!renames.length) return [...found]
  const present = new Set(found.map(foldWord))
  return found.map(formerNames(known, (name) => (present.has(foldWord(name)) ? [] : laterColumnNames(name, renames))))
}

/** The same for the words of one column. */
export function formerLevels(
  words: string[],
  column: string,
  { terms, recipe }: Comparison,
  renames: readonly Rename[],
): string[] {
  if (!renames.length) return words
  const own = terms.filter((term) => term.column === column)
  const known = own.flatMap(({ level, reference }) => (level === null || reference === null ? [] : [level, reference]))
  const inFormulas = recipe?.inputs.find(({ name }) => name === column)?.words ?? []
  return words.map(formerNames([...known, ...inFormulas], (level) => laterLevelNames(column, level, renames)))
}
