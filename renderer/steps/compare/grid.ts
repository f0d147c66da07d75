import type { Parameter } from '@shared/comparison'

export type NumberParameter = Extract<Parameter, { min: number }>

/** The values typed for a parameter: none for its default grid, and null if one is not a number that it can take. */
export function parseGrid(text: string, { min, max }: Pick<NumberParameter, 'min' | 'max'>): number[] | null {
  // A comma between digits could be a decimal mark or a separator, so it is taken for neither.
  const values = text
    .split(/,?\s+|;|,$/)
    .filter(Boolean)
    .map(Number)
  return values.every((value) => Number.isFinite(value) && value >= min && value <= (max ?? Infinity))
    ? [...new Set(values)]
    : null
}
