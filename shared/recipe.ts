import { z } from 'zod'
import { columnSchema, unitOf } from './dataset'
import { addedSchema } from './steps/add-column'
import { lookupSchema } from './steps/join'
import { columnsOfOrder, historySchema } from './steps/row-order'
import { readingSchema } from './reading'

const inputSchema = columnSchema
  .pick({
    name: true,
    type: true,
    unit: true,
    percent: true,
    min: true,
    max: true,
    mean: true,
    missing: true,
    blankWords: true,
    labels: true,
    scale: true,
    source: true,
  })
  .extend({
    /** Numbers that mean "missing" in this column. */
    codes: z.array(z.number()),
    /** Some of its words, for What if to offer where only a formula uses them. */
    words: z.array(z.string()).optional(),
  })
export type Input = z.infer<typeof inputSchema>

/** How a run's columns came out of a file. The run keeps it, since the project's data and steps may change. */
export const recipeSchema = z.object({
  /** The file's columns behind the terms and the target. */
  inputs: z.array(inputSchema),
  /** The columns that are worked out from them, each after those that it needs, whose `types` it lists. */
  added: z.array(
    addedSchema.extend({
      types: z.array(columnSchema.shape.type),
      scale: columnSchema.shape.scale,
      history: historySchema.optional(),
    }),
  ),
  /** The joined tables, which fill in those inputs that new rows leave blank. */
  lookups: z.array(lookupSchema).optional(),
  reading: readingSchema.pick({
    sheet: true,
    separator: true,
    decimal: true,
    dateOrder: true,
    sourceKey: true,
    localTimes: true,
  }),
  /** The user's own spellings of "missing". */
  missing: z.array(z.string()),
  /** The column that said how much each row counts. */
  weights: z.string().optional(),
})
export type Recipe = z.infer<typeof recipeSchema>

/** What a file, or a database, calls an input. */
export function nameInFile({ name, source }: Pick<Input, 'name' | 'source'>): string {
  return source ?? name
}

/** The unit that a column had when a run was made. */
export function unitIn({ inputs }: Recipe, column: string): string | null {
  return unitOf(inputs.find(({ name }) => name === column))
}

/** Just what these columns are made from, with the inputs in the order in which they are needed. */
export function narrowRecipe(recipe: Recipe, columns: Iterable<string>): Recipe {
  const parts = new Map(recipe.added.map(({ name, of, over }) => [name, [...of, ...columnsOfOrder(over)]]))
  for (const { keys, facts } of recipe.lookups ?? [])
    for (const fact of facts)
      parts.set(
        fact.name,
        keys.map(({ name }) => name),
      )
  const inputs = new Map(recipe.inputs.map((input) => [input.name, input]))
  const needed = new Set<string>()
  const need = (name: string): void => {
    if (needed.has(name)) return
    needed.add(name)
    parts.get(name)?.forEach(need)
  }
  for (const name of columns) need(name)
  return {
    ...recipe,
    inputs: [...needed].flatMap((name) => inputs.get(name) ?? []),
    added: recipe.added.filter(({ name }) => needed.has(name)),
    lookups: recipe.lookups
      ?.map((lookup) => ({ ...lookup, facts: lookup.facts.filter(({ name }) => needed.has(name)) }))
      .filter(({ facts }) => facts.length),
  }
}
