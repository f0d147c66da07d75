// A run's own copies of the tables that were joined.
import type { Notice } from '@shared/notice'
import { narrowRecipe, type Input, type Recipe } from '@shared/recipe'
import type { Lookup } from '@shared/steps/join'
import { KeyIndex, lookedUp } from '../preparation/keys'
import type { Series } from '../preparation/steps'
import { unmatchedNotices, type Matching } from '../preparation/unmatched'

type Values = Pick<Series, 'read' | 'levels'>

/** Dragging a slider asks for the same lookup again and again. */
const indexes = new WeakMap<Lookup['keys'], KeyIndex>()

function matchingOf({ file, keys: listed }: Lookup, seriesOf: (name: string) => Series): Matching {
  const index = indexes.get(listed) ?? new KeyIndex(listed)
  indexes.set(listed, index)
  const keys = listed.map(({ name }) => seriesOf(name))
  return { file, keys, keysOf: index.matcher(keys) }
}

function filled(input: Input, own: Values, looked: Values): Values {
  const isWords = input.type === 'category' || input.type === 'text'
  let ownWords: readonly string[] | undefined
  const words = (): readonly string[] => (ownWords ??= isWords ? own.levels() : [])
  return {
    read(chunk) {
      const [given, found, shift] = [own.read(chunk), looked.read(chunk), words().length]
      return given.map((value, row) =>
        Number.isNaN(value) || input.codes.includes(value) ? found[row] + shift : value,
      )
    },
    levels: () => [...words(), ...looked.levels()],
  }
}

/** The inputs, with each blank of a joined column filled from its lookup. `replay` makes the keys, which may be formulas. */
export function withFacts(
  recipe: Recipe,
  valuesOf: (input: Input) => Values,
  replay: (keys: Recipe) => (name: string) => Series,
): (input: Input) => Values {
  const facts = new Map(
    recipe.lookups?.flatMap((lookup) => {
      const names = lookup.keys.map(({ name }) => name)
      const { keysOf } = matchingOf(lookup, replay(narrowRecipe(recipe, names)))
      return lookup.facts.map((fact) => [fact.name, lookedUp(() => fact, keysOf)] as const)
    }),
  )
  return (input) => {
    const looked = facts.get(input.name)
    return looked ? filled(input, valuesOf(input), looked) : valuesOf(input)
  }
}

/** Tells of the new rows whose key is not in a lookup, unless they bring their own facts. */
export function unmatchedRows({ lookups = [] }: Recipe, seriesOf: (name: string) => Series, chunks: number): Notice[] {
  return lookups.flatMap((lookup) =>
    unmatchedNotices(matchingOf(lookup, seriesOf), chunks, (chunk) => {
      const facts = lookup.facts.map(({ name }) => seriesOf(name).read(chunk))
      return (row) => facts.some((values) => Number.isNaN(values[row]))
    }),
  )
}

/** The inputs that new rows must have for these columns. A joined column that they lack calls for its keys instead. */
export function neededInputs(recipe: Recipe, columns: string[], has: (name: string) => boolean): string[] {
  return narrowRecipe({ ...recipe, lookups: undefined }, columns).inputs.flatMap(({ name }) => {
    const keys = recipe.lookups?.find(({ facts }) => facts.some((fact) => fact.name === name))?.keys
    if (!keys || has(name)) return name
    return neededInputs(
      recipe,
      keys.map((key) => key.name),
      has,
    )
  })
}
