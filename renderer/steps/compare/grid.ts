import type { Parameter } from '@shared/comparison'
import { formatExact } from '@shared/format'
import { readTypedNumber } from '@shared/typed-number'

type NumberParameter = Extract<Parameter, { min: number }>

/** A comma parts two values only before a space: between digits it belongs to a number. */
const readingsIn = (text: string): number[][] =>
  text
    .split(/,?\s+|;|,$/)
    .filter(Boolean)
    .map((part) => readTypedNumber(part))

/** The two meanings of the first value that is in doubt, such as 1,250. */
export function doubtIn(text: string): number[] | undefined {
  return readingsIn(text).find(({ length }) => length > 1)
}

/** The values typed for a parameter: none for its default grid, and null if one is not a number that it can take. */
export function parseGrid(
  text: string,
  { min, max, whole }: Pick<NumberParameter, 'min' | 'max' | 'whole'>,
): number[] | null {
  const values = readingsIn(text).map((readings) => (readings.length === 1 ? readings[0] : NaN))
  const isOfKind = whole ? Number.isSafeInteger : Number.isFinite
  return values.every((value) => isOfKind(value) && value >= min && value <= (max ?? Infinity))
    ? [...new Set(values)]
    : null
}

/** Values as they are typed, with the window's decimal mark. */
export function writeGrid(values: readonly (number | string)[]): string {
  return values.map((value) => (typeof value === 'number' ? formatExact(value) : value)).join(' ')
}
