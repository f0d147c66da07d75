import type { Parameter } from '@shared/comparison'

type NumberParameter = Extract<Parameter, { min: number }>

/** The values typed for a parameter: none for its default grid, and null if one is not a number that it can take. */
export function parseGrid(
  text: string,
  { min, max, whole }: Pick<NumberParameter, 'min' | 'max' | 'whole'>,
): number[] | null {
  // A comma between digits could be a decimal mark or a separator, so it is taken for neither.
  const values = text
    .split(/,?\s+|;|,$/)
    .filter(Boolean)
    .map(Number)
  const isOfKind = whole ? Number.isSafeInteger : Number.isFinite
  return values.every((value) => isOfKind(value) && value >= min && value <= (max ?? Infinity))
    ? [...new Set(values)]
    : null
}
