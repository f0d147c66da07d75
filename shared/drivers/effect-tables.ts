// What a model's columns do, as tables on the scale on which they add up.
import { z } from 'zod'
import type { ResponseFacts } from '../responses'

/** No screen shows more of a model's effects than these. */
export const MOST_EFFECTS = 300

/** A cell for each knot, joined by straight lines and flat beyond; then a last cell for a blank. */
export interface NumberAxis {
  column: string
  knots: number[]
  levels?: undefined
}

/** A cell for each level, of which null is a blank; then a last cell for any other word. */
export interface LevelAxis {
  column: string
  levels: (string | null)[]
  /** Of the rows. */
  shares: number[]
}

export type EffectAxis = NumberAxis | LevelAxis

/** One column's effect, or what two do together beyond their own. It averages 0 over the rows. */
export interface EffectTable {
  /** For a trend or a season. A count of periods is no calendar, so its months and days have no names. */
  dated?: { part: 'trend' | 'hour' | 'weekday' | 'weekend' | 'day' | 'month' | 'quarter'; isCalendar?: boolean }
  axes: EffectAxis[]
  /** By cell, the second axis running fastest. */
  values: number[]
  /** Standard errors, if the model has them; NaN for a cell without one. */
  errors: number[] | null
  /** The effect's standard deviation over the rows. */
  importance: number
}

export interface ModelEffects {
  link: ResponseFacts['link']
  /** Strongest first. */
  tables: EffectTable[]
  /** The tables average a model that is not their sum. */
  isAveraged?: boolean
  /** A prediction also needs each series' latest rows, which no export can hold. */
  needsHistory?: boolean
}

/** A model's strongest effects, with what they need of the rest. */
export interface ShownEffects extends ModelEffects {
  count: number
  totalImportance: number
  /** The user can tell this model what they know of a column. */
  takesWishes: boolean
}

/** Where a number column's rows lie. */
export const spreadSchema = z.object({
  column: z.string(),
  /** The ends, less a few far rows. */
  low: z.number(),
  high: z.number(),
  /** The share of the rows in equal steps from `low` to `high`, or at each of `values` if the column has only those. */
  shares: z.array(z.number()),
  values: z.array(z.number()).optional(),
  /** A typical low value, and a typical high one. */
  typical: z.tuple([z.number(), z.number()]),
  blankShare: z.number(),
  /** The columns that nearly always move with it (1), or against it (-1). */
  twins: z.array(z.object({ column: z.string(), direction: z.number() })).optional(),
})
export type Spread = z.infer<typeof spreadSchema>

export function cellsOn(axis: EffectAxis): number {
  return (axis.levels ?? axis.knots).length + 1
}

/** A cell's number, plus the share of the way to the next. */
export function placeOn(axis: EffectAxis, value: number | string | null): number {
  if (axis.levels) {
    const place = axis.levels.indexOf(value as string | null)
    return place < 0 ? axis.levels.length : place
  }
  const { knots } = axis
  if (typeof value !== 'number') return knots.length
  const above = knots.findIndex((knot) => knot > value)
  if (above <= 0) return above ? knots.length - 1 : 0
  return above - 1 + (value - knots[above - 1]) / (knots[above] - knots[above - 1])
}

function between(place: number, at: (cell: number) => number): number {
  const cell = Math.floor(place)
  return place > cell ? at(cell) + (place - cell) * (at(cell + 1) - at(cell)) : at(cell)
}

/** Reads a table's values or errors at a place on each axis. */
export function readAt({ axes }: EffectTable, cells: number[], [first, second]: number[]): number {
  if (axes.length === 1) return between(first, (cell) => cells[cell])
  const width = cellsOn(axes[1])
  return between(first, (row) => between(second, (cell) => cells[row * width + cell]))
}

/** Each column's share of all effects, with half of a pair's. Largest first. */
export function columnShares({ tables, totalImportance }: ShownEffects): { column: string; share: number }[] {
  const shares = new Map<string, number>()
  for (const { axes, importance } of tables)
    for (const { column } of axes)
      shares.set(column, (shares.get(column) ?? 0) + importance / axes.length / (totalImportance || 1))
  return [...shares].map(([column, share]) => ({ column, share })).sort((a, b) => b.share - a.share)
}
