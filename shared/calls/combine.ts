import { z } from 'zod'
import type { FaultData } from '../fault'
import type { Notice } from '../notice'
import { appendSchema, type Append } from '../steps/append'
import { joinSchema, type Join } from '../steps/join'
import { takes } from './define'

/** What a join would do, at its place among the steps. */
export interface JoinPreview {
  /** The names on each side. */
  left: string[]
  right: string[]
  sheets: string[]
  sheet: string | null
  rows: number
  matched: number
  /** Some key is on several rows of the lookup. */
  isRepeated: boolean
  fault: FaultData | null
  notices: Notice[]
}

export interface AppendPreview {
  step: Append
  /** The columns that only the file has, and those that only the table has, before any is paired by hand. */
  names: { came: string[]; went: string[] }
  fault: FaultData | null
  notices: Notice[]
}

/** Those that ask for a file give null when the user backs out. None changes the table: a step does. */
export const combineCalls = {
  'join.offer': takes(z.undefined()).gives<Join | null>(),
  'join.sheet': takes(z.object({ step: joinSchema, place: z.int(), sheet: z.string() })).gives<Join | null>(),
  /** Reads the lookup again, with the step's `types`. */
  'join.retype': takes(z.object({ step: joinSchema, place: z.int() })).gives<Join | null>(),
  'join.preview': takes(z.object({ step: joinSchema, place: z.int() })).gives<JoinPreview>(),
  'append.offer': takes(z.enum(['file', 'clipboard'])).gives<AppendPreview | null>(),
  /** The same file, with these columns paired by hand. */
  'append.pair': takes(appendSchema.shape.pairs).gives<AppendPreview>(),
  /** What an append that was made before would do after these others. */
  'append.review': takes(z.object({ earlier: z.array(appendSchema), step: appendSchema })).gives<AppendPreview>(),
  /** How the run in use does on the rows that were appended last. Null if there is no run. */
  'append.test': takes(z.undefined()).gives<Notice | null>(),
}
