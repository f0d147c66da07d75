// Which columns sort rows into kinds: words that repeat, and whole numbers that name a store or a region.
import type { Column } from '@shared/dataset'
import { keyNamedBy } from './identifier'

/** Up to here, a few repeats are enough. Beyond, rows must outnumber levels two to one. */
export const FEW_LEVELS = 200
/** Every level costs each fold a term. */
export const MOST_LEVELS = 10_000

/** A few repeats among names do not make them a category, and nor does one word, such as “none”, among remarks. */
export function isCategory(levels: number, cells: number, commonest: () => number): boolean {
  if (levels <= FEW_LEVELS) return levels < cells && (levels <= 10 || levels <= 0.8 * cells)
  return levels <= MOST_LEVELS && 2 * levels <= cells && 2 * levels <= cells - commonest()
}

/** How often each value occurs, blanks apart. Null once one is not whole, or they are too many for a category. */
export function countValues(values: Float64Array): Map<number, number> | null {
  const counts = new Map<number, number>()
  for (const value of values) {
    if (Number.isNaN(value)) continue
    if (!Number.isInteger(value) || counts.set(value, (counts.get(value) ?? 0) + 1).size > MOST_LEVELS) return null
  }
  return counts
}

/**
 * A number column that is a key: its values, rising, if they make a category, or `identifier` if they hardly repeat.
 * Null for a measure.
 */
export function numberedLevels(
  { name, type, identifier, unit, min, max }: Column,
  names: readonly string[],
  allValues: () => Float64Array,
): number[] | 'identifier' | null {
  const key = type === 'number' && !identifier && !unit && keyNamedBy(name, names)
  // 0 and 1 are a no and a yes, whatever the header.
  if (!key || min === null || max === null || min === max || (min === 0 && max === 1)) return null
  const values = allValues()
  const counts = countValues(values)
  if (!counts) return key === 'code' && values.every((value) => !(value % 1)) ? 'identifier' : null
  const sizes = [...counts.values()].sort((a, b) => b - a)
  const cells = sizes.reduce((total, size) => total + size, 0)
  const levels = [...counts.keys()].sort((a, b) => a - b)
  const repeats = isCategory(levels.length, cells, () => sizes[0])
  if (key === 'code') return repeats ? levels : 'identifier'
  // “Store” may also head what stores sold. Such amounts seldom repeat, or else start at 0 and thin out.
  const isEven = sizes[0] <= 3 * sizes[sizes.length - 1]
  return repeats && 3 * levels.length <= cells && (min > 0 || isEven) ? levels : null
}
