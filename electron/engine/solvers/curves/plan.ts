// What a table of this size can afford, and which curves a fit starts from.
import { sum } from '../../compute/arrays'
import { FIXED } from './evidence'
import type { Input } from './inputs'
import { curveOf, type Part } from './parts'
import { columnGain } from './ranking'
import type { System } from './system'

/** With more columns, each must earn its place. */
const MOST_CURVES = 150
const LARGE_VALUES = 60_000
const KNOTS_PER_ROOT = 0.6
const MOST_KNOTS = 40
const FEWEST_KNOTS = 8
/** Terms for all numbers, and for all categories. */
const KNOT_TERMS = 1200
const LEVEL_TERMS = 600
const MOST_LEVELS = 150
/** The shares of the variance that straight lines and levels, and then bends, are first given. */
const FIRST_PLAIN = 0.5
const FIRST_BENT = 0.05

/** What the user knows. Columns are given by their position in the frame. */
export interface Wishes {
  /** 1 where a number's curve may only rise, and -1 where it may only fall. Such a column is in no pair. */
  directions?: ReadonlyMap<number, number>
  /** These columns' straight lines, or levels, are hardly shrunk. */
  kept?: ReadonlySet<number>
  withoutPairs?: boolean
}

export interface Plan extends Wishes {
  /** Time matters more than the last tenth of a per cent. */
  isLarge: boolean
  inputs: Input[]
  /** The inputs that have a curve from the start. */
  starters: Input[]
  /** The knots of an input's curve, or how many of its levels are in the matrix. */
  sizeOf(input: Input): number
}

/** The most rows worth giving to a fit: cross-products cost the square of the parts, and each value some memory. */
export function mostRows(columns: number): number {
  return Math.floor(Math.min(Math.max(6000, 1.4e8 / (columns + 40) ** 2), 4e6 / columns))
}

/** As many of the strongest as stand out from what the strongest of so many would be by chance. */
function screened(system: System, inputs: Input[], kept: Wishes['kept']): Input[] {
  const ranked = inputs
    .map((input) => ({ input, gain: kept?.has(input.column) ? Number.MAX_VALUE : columnGain(system, input) }))
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST_CURVES)
  const last = ranked.findLastIndex(({ gain }, rank) => gain > 1 + Math.log(inputs.length / (rank + 1)))
  return ranked.slice(0, last + 1).map(({ input }) => input)
}

export function planOf(system: System, inputs: Input[], wishes: Wishes): Plan {
  // One number and blanks is most often a constant with gaps, so it too must earn its place.
  const varied = inputs.filter(({ distinct, column }) => distinct.length > 1 || wishes.kept?.has(column))
  const starters = varied.length > MOST_CURVES ? screened(system, varied, wishes.kept) : varied
  const largestWithin = (terms: number, most: number, isCategory: boolean): number => {
    const own = starters.filter(({ levels }) => (levels !== null) === isCategory)
    while (most > FEWEST_KNOTS && sum(own.map(({ distinct }) => Math.min(distinct.length, most))) > terms) most--
    return most
  }
  const wanted = Math.max(FEWEST_KNOTS, Math.min(MOST_KNOTS, Math.round(KNOTS_PER_ROOT * Math.sqrt(system.rows))))
  const [knots, levels] = [largestWithin(KNOT_TERMS, wanted, false), largestWithin(LEVEL_TERMS, MOST_LEVELS, true)]
  const isLarge = system.rows * starters.length > LARGE_VALUES
  return { ...wishes, isLarge, inputs, starters, sizeOf: (input) => (input.levels === null ? knots : levels) }
}

export function firstCurve({ unit }: System, { sizeOf, starters, kept }: Plan, input: Input): Part {
  const curve = curveOf(input, sizeOf(input))
  for (const component of curve.components) {
    const isPlain = component.pool === 'line' || component.pool === 'levels'
    component.variance = ((isPlain ? FIRST_PLAIN : FIRST_BENT) * unit) / starters.length
    if (isPlain && kept?.has(input.column)) Object.assign(component, { pool: FIXED, variance: unit })
  }
  return curve
}
