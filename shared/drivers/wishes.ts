// What the user knows of some columns, as it stands in a model's grid.
import type { ModelChoice } from '../comparison'

type Grid = ModelChoice['grid']

/** Each lists some columns: those whose curve only rises, only falls, or is kept in. */
export const COLUMN_WISHES = ['rising', 'falling', 'keep'] as const
export type ColumnWish = (typeof COLUMN_WISHES)[number]

const isColumnWish = (key: string): boolean => COLUMN_WISHES.some((wish) => wish === key)

/** It is an instruction, and nothing that was tuned. */
export function isWish(key: string): boolean {
  return key === 'pairs' || isColumnWish(key)
}

export function columnWishesIn(grid: Grid): Grid {
  return Object.fromEntries(Object.entries(grid).filter(([key]) => isColumnWish(key)))
}

export function wishesFor(grid: Grid, column: string): ColumnWish[] {
  return COLUMN_WISHES.filter((wish) => grid[wish]?.includes(column))
}

/** An empty list is left out, so that taking a wish back gives the earlier choices again. */
function tidy(grid: Grid): Grid {
  return Object.fromEntries(Object.entries(grid).filter(([, values]) => values.length))
}

/** The grid with just these wishes for one column. */
export function withWishesFor(grid: Grid, column: string, wishes: readonly ColumnWish[]): Grid {
  const listOf = (wish: ColumnWish): Grid[string] =>
    [...(grid[wish] ?? []).filter((name) => name !== column), ...(wishes.includes(wish) ? [column] : [])].sort()
  return tidy({ ...grid, ...Object.fromEntries(COLUMN_WISHES.map((wish) => [wish, listOf(wish)])) })
}

export function withPairs(grid: Grid, wanted: boolean): Grid {
  return tidy({ ...grid, pairs: wanted ? [] : ['off'] })
}

/** The choice with each of its lists of columns changed. */
export function withWishLists(
  { name, grid }: ModelChoice,
  change: (columns: string[], wish: string) => string[],
): ModelChoice {
  const lists = Object.entries(columnWishesIn(grid)).map(([wish, columns]) => [wish, change(columns.map(String), wish)])
  return { name, grid: lists.length ? tidy({ ...grid, ...Object.fromEntries(lists) }) : grid }
}
