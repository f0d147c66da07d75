// What the user plans for the next periods.
import { z } from 'zod'
import { flagOf, foldWord } from '../dataset'
import type { Input } from '../recipe'
import { readTypedNumber } from '../typed-number'

export const MOST_PERIODS = 366

/** By its moment, so that it keeps its meaning when newer rows come. A null series stands for all of them. */
const plannedSchema = z.object({
  column: z.string(),
  series: z.string().nullable(),
  moment: z.number(),
  value: z.union([z.number(), z.string()]),
})
export type Planned = z.infer<typeof plannedSchema>

export const planSchema = z.object({
  /** Null for as many as suit the data. */
  periods: z.int().min(1).max(MOST_PERIODS).nullable(),
  cells: z.array(plannedSchema),
})
export type Plan = z.infer<typeof planSchema>

export const NO_PLAN: Plan = { periods: null, cells: [] }

/** A column that can be planned. */
export interface Plannable extends Pick<Input, 'name' | 'unit' | 'percent'> {
  levels: string[] | null
}

type Place = Omit<Planned, 'value'>
const keyOf = ({ column, series, moment }: Place): string =>
  JSON.stringify([column, series, Math.round(moment * 86_400)])

/** Finds what is planned for exactly this series. */
export function plannedIn({ cells }: Plan): (place: Place) => Planned['value'] | undefined {
  const values = new Map(cells.map((cell) => [keyOf(cell), cell.value]))
  return (place) => (values.size ? values.get(keyOf(place)) : undefined)
}

/** A null value empties its cell. */
export function withCells(plan: Plan, changes: (Place & { value: Planned['value'] | null })[]): Plan {
  const cells = new Map(plan.cells.map((cell) => [keyOf(cell), cell]))
  for (const { value, ...place } of changes)
    if (value === null) cells.delete(keyOf(place))
    else cells.set(keyOf(place), { ...place, value })
  return { ...plan, cells: [...cells.values()] }
}

/** A cell as it was typed, or as a spreadsheet shows it. Null if it is empty, and undefined if it makes no sense. */
export function readPlanned(text: string, { levels, unit, percent }: Plannable): Planned['value'] | null | undefined {
  if (!text.trim()) return null
  if (levels) {
    const [word, flag] = [foldWord(text), flagOf(text)]
    const alike = levels.filter((level) => flag !== undefined && flagOf(level) === flag)
    return levels.find((level) => foldWord(level) === word) ?? (alike.length === 1 ? alike[0] : undefined)
  }
  const bare = text.replace(percent ? '%' : (unit ?? /\p{Sc}/u), '').trim()
  // An accountant's zero. And where the window's own decimal mark is absent, 1,200 is twelve hundred.
  const value = /^[-–]$/.test(bare) ? 0 : readTypedNumber(bare).at(-1)
  return value !== undefined && percent ? Number((value / 100).toPrecision(15)) : value
}

/**
 * Cells that were copied from a spreadsheet, each with its row and column in the grid. Under a row of headings they go
 * by name, and other columns are passed over; otherwise they go to the right of `column`.
 */
export function pastedCells(
  text: string,
  names: string[],
  column: number,
): { row: number; column: number; text: string }[] {
  const rows = text
    .replace(/(\r\n?|\n)$/, '')
    .split(/\r\n?|\n/)
    .map((line) => line.split('\t'))
  const named = rows[0].map((cell) => names.findIndex((name) => foldWord(name) === foldWord(cell)))
  const hasHeadings = rows.length > 1 && named.some((at) => at >= 0)
  return rows.slice(Number(hasHeadings)).flatMap((cells, row) =>
    cells.flatMap((own, at) => {
      const place = hasHeadings ? named[at] : column + at
      return place >= 0 && place < names.length ? { row, column: place, text: own } : []
    }),
  )
}
