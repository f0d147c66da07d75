import { foldWord } from '@shared/dataset'
import { Fault } from '@shared/fault'
import type { Recipe } from '@shared/recipe'
import type { Source } from '../formats/source'
import { textOf } from '../reading/cells'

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

/** Whether a sheet names every input of a model. */
export function suitsModel({ inputs }: Recipe): (source: Source) => boolean {
  const sought = new Set(inputs.map(({ name }) => squash(name)))
  return ({ head }) => head.some(({ cells }) => sought.isSubsetOf(new Set(cells.map((cell) => squash(textOf(cell))))))
}

/** The file's column for each of a run's names that it has. A column serves one name, its closest. */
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
  const absent = [...needed].filter((name) => !matches.has(name))
  if (absent.length)
    throw new Fault('unknown-column', 'fault.absentColumns', { file, columns: absent, count: absent.length, found })
  return matches
}
