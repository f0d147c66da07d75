import { foldWord } from '@shared/dataset'
import { Fault } from '@shared/fault'
import type { ReadingOptions } from '@shared/reading'
import type { Recipe } from '@shared/recipe'
import { laterColumnNames, type Rename } from '@shared/renames'
import type { Cell, Expected, Source } from '../formats/source'
import { textOf } from '../reading/cells'
import { findTable, type Frame } from '../reading/find-table'
import { joinedNames } from '../reading/header-rows'
import { formerColumns } from './former-names'

const MOST_TITLE_ROWS = 30
const squash = (name: string): string => foldWord(name).replace(/[\s_.-]/g, '')
/** From the strictest way to spell one name alike to the loosest. */
const LIKENESSES = [(name: string): string => name, foldWord, squash]

/** The line among the first that holds most of these names. A short file shows too little to tell otherwise. */
export function headerLineOf({ head }: Source, names: readonly string[]): number | undefined {
  const sought = new Set(names.map(squash))
  let best: { line?: number; count: number } = { count: 0 }
  for (const { line, cells } of head) {
    const count = new Set(cells.map((cell) => squash(textOf(cell)))).intersection(sought).size
    if (count > best.count) best = { line, count }
    if (count === sought.size) break
  }
  return best.line
}

/**
 * The reading of the header that names most of a model's columns. A model may have learned from a file with one row
 * of names, or from the lower of two alone.
 */
export function frameFor(source: Source, file: string, options: ReadingOptions, names: readonly string[]): Frame {
  const sought = new Set(names.map(squash))
  const headerRow = options.headerRow ?? (source.strict ? undefined : headerLineOf(source, names))
  const countIn = (frame: Frame): number => new Set(frame.names.map(squash)).intersection(sought).size
  let best = findTable(source, file, { ...options, headerRow })
  for (const other of [
    () => findTable(source, file, { ...options, headerRow }, true),
    () => findTable(source, file, options),
  ]) {
    if (countIn(best) === sought.size) break
    const frame = other()
    if (countIn(frame) > countIn(best)) best = frame
  }
  return best
}

/** What a model expects of the file that it is to predict. */
export function expectedBy(
  { inputs, reading, lookups = [] }: Recipe,
  { inputs: all }: Recipe,
  renames: readonly Rename[] = [],
): Expected {
  const known = all.map(({ name }) => name)
  const joined = new Set(lookups.flatMap(({ facts }) => facts.map(({ name }) => name)))
  const sought = new Set(inputs.flatMap(({ name }) => (joined.has(name) ? [] : squash(name))))
  const namesAll = (names: readonly Cell[]): boolean =>
    sought.isSubsetOf(new Set(formerColumns(names.map(textOf), known, renames).map(squash)))
  const types = new Map(
    all.flatMap(({ name, type }) =>
      [...laterColumnNames(name, renames), name].map((one) => [squash(one), type === 'number'] as const),
    ),
  )
  return {
    suits: ({ head }) =>
      head.some(
        ({ cells }, at) =>
          namesAll(cells) || (at > 0 && at < MOST_TITLE_ROWS && namesAll(joinedNames(head.slice(at - 1, at + 1)))),
      ),
    isNumber: (name) => types.get(squash(name)),
    utcTimes: !reading.localTimes,
  }
}

/** The file's column for each of a run's names that it has. A column serves one name, its closest. No `needed` one may be in doubt. */
export function matchColumns(
  file: string,
  found: readonly string[],
  known: readonly string[],
  needed: ReadonlySet<string>,
): Map<string, number> {
  const matches = new Map<string, number>()
  for (const likeness of LIKENESSES) {
    const taken = new Set(matches.values())
    const free = Map.groupBy(
      found.keys().filter((slot) => !taken.has(slot)),
      (slot) => likeness(found[slot]),
    )
    const unmatched = known.filter((name) => !matches.has(name))
    for (const [key, [name, ...rivals]] of Map.groupBy(unmatched, likeness)) {
      const slots = free.get(key)
      if (!slots || rivals.length) continue
      if (slots.length === 1) matches.set(name, slots[0])
      else if (needed.has(name))
        throw new Fault('unknown-column', 'fault.twoColumns', {
          file,
          column: name,
          found: slots.map((slot) => found[slot]),
        })
    }
  }
  return matches
}
