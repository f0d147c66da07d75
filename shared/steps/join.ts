import { z } from 'zod'
import { chosenTypesSchema } from '../column-type'
import type { Notice } from '../notice'
import { t } from '../wording'
import type { StepKind } from './kind'

export const REPEATS = ['refuse', 'sum', 'mean', 'count'] as const
/** Every run keeps its own copy of the lookup, keys and brought columns together. */
export const MOST_LOOKUP_CELLS = 5_000_000

/** Brings columns from the project's table number `table`, where `left` here equals `right` there. */
export const joinSchema = z.object({
  kind: z.literal('join'),
  table: z.int().positive(),
  file: z.string(),
  on: z.array(z.object({ left: z.string(), right: z.string() })),
  /** A count has one, whose `from` is empty. */
  brings: z.array(z.object({ from: z.string(), name: z.string() })),
  /** What to make of several rows with one key. */
  repeats: z.enum(REPEATS),
  /** The types that the user gave its columns. It was read with them. */
  types: chosenTypesSchema.optional(),
})
export type Join = z.infer<typeof joinSchema>

export const join: StepKind<Join> = {
  describe: ({ file, on, brings, repeats, types }) =>
    t('step.join', {
      file,
      repeats,
      keys: on.map(({ left, right }) => (left === right ? left : `${left} = ${right}`)),
      columns: brings.map(({ from, name }) => {
        const type = types?.find(({ column }) => column === from)?.type
        return type ? t('join.typed', { column: name, type }) : name
      }),
    }),
  renamed: (step, now) => ({ ...step, on: step.on.map(({ left, right }) => ({ left: now.column(left), right })) }),
}

/** What to know of how a lookup was read. Its codes for "missing" are asked about with the table's own. */
export function lookupNotices(all: readonly Notice[]): Notice[] {
  return all.filter(({ code }) => !['other-sheets', 'left-as-text', 'sentinel'].includes(code))
}

/** A column of a lookup. A date is in days since 1970, and null is a blank. */
const listedSchema = z.object({
  name: z.string(),
  isDate: z.boolean().optional(),
  cells: z.array(z.union([z.number(), z.string(), z.null()])),
})
export type Listed = z.infer<typeof listedSchema>

/** A joined table as a run keeps it, with one row for each key, and its columns under the run's names. */
export const lookupSchema = z.object({
  file: z.string(),
  keys: z.array(listedSchema),
  /** `otherwise` is for a key that is not listed. */
  facts: z.array(listedSchema.extend({ otherwise: z.number().optional() })),
})
export type Lookup = z.infer<typeof lookupSchema>
