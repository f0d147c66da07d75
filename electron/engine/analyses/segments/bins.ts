// A column as a few bins, whose edges are round numbers, and the conditions that can be made of them.
import type { Condition } from '@shared/segments'
import { holdsWords, type Table } from '../../compute/table'
import { gather, type Layout } from '../../matrix/layout'

const MOST_BINS = 100
const VALUES_FOR_CUTS = 2000

export interface Binned {
  column: number
  /** By place. The last bin holds the blanks. */
  codes: Uint32Array
  bins: number
  /** For a number: where each bin but the first starts, and how round that is. Null for levels. */
  cuts: Cut[] | null
  /** What each bin of levels holds. */
  levelOf(bin: number): string | number
}

export interface Cut {
  value: number
  /** The largest of 1, 5, 10, 50… or of their tenths that divides it. */
  step: number
}

/** A condition on bins: below a cut or from it on; or in some bins, or in none of them. */
export type Clause = { of: Binned } & (
  { test: 'below' | 'from'; cut: number } | { test: 'is' | 'isNot'; bins: number[] }
)

/** The roundest number above `low`, and no higher than `high`. Of several, the highest. */
export function roundestBetween(low: number, high: number): Cut {
  if (low < 0 && high >= 0) return { value: 0, step: Infinity }
  const first = Math.floor(Math.log10(Math.max(-low, high)))
  for (let power = first; power > first - 15; power--) {
    const scale = 10 ** Math.abs(power)
    const scaled = (whole: number): number => (power < 0 ? whole / scale : whole * scale)
    for (const unit of [5, 1]) {
      const count = Math.round(high / scaled(unit))
      const value = scaled(unit * (scaled(unit * count) > high ? count - 1 : count))
      if (value > low) return { value, step: scaled(unit) }
    }
  }
  return { value: high, step: 0 }
}

/** Some of a column's values, rising, with no two alike. All of them, if they are few. */
function marksOf(values: Float64Array): number[] {
  const stride = Math.ceil(values.length / VALUES_FOR_CUTS)
  const some: number[] = []
  for (let i = 0; i < values.length; i += stride) if (!Number.isNaN(values[i])) some.push(values[i])
  const sorted = Float64Array.from(some).sort()
  const different = sorted.filter((value, i) => value !== sorted[i - 1])
  if (different.length <= MOST_BINS) return [...different]
  const marks = new Set<number>()
  for (let bin = 0; bin <= MOST_BINS; bin++) marks.add(sorted[Math.round((bin * (sorted.length - 1)) / MOST_BINS)])
  return [...marks]
}

function binOf(cuts: Cut[], value: number): number {
  let [low, high] = [0, cuts.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (cuts[middle].value <= value) low = middle + 1
    else high = middle
  }
  return low
}

export function binColumn(table: Table, layout: Layout, column: number): Binned {
  const values = gather(table, layout, column)
  const binned = (blank: number, codeOf: (value: number) => number): Omit<Binned, 'cuts' | 'levelOf'> => {
    const codes = new Uint32Array(values.length)
    for (let i = 0; i < codes.length; i++) codes[i] = Number.isNaN(values[i]) ? blank : codeOf(values[i])
    return { column, codes, bins: blank + 1 }
  }
  if (holdsWords(table.columns[column])) {
    const levels = table.levels(column)
    return { ...binned(levels.length, (code) => code), cuts: null, levelOf: (bin) => levels[bin] }
  }
  const marks = marksOf(values)
  const levelOf = (bin: number): number => marks[bin]
  // "Is 1" reads better than "≥ 1".
  if (marks.length === 2 && values.every((value) => Number.isNaN(value) || marks.includes(value)))
    return { ...binned(2, (value) => marks.indexOf(value)), cuts: null, levelOf }
  const cuts = marks.slice(1).map((mark, at) => roundestBetween(marks[at], mark))
  return { ...binned(cuts.length + 1, (value) => binOf(cuts, value)), cuts, levelOf }
}

/** Those of some places that meet a clause. */
export function meeting(places: Int32Array, clause: Clause): Int32Array {
  const { codes, bins } = clause.of
  const passes = new Uint8Array(bins).fill(Number(clause.test === 'isNot'))
  if ('bins' in clause) for (const bin of clause.bins) passes[bin] ^= 1
  else if (clause.test === 'below') passes.fill(1, 0, clause.cut + 1)
  else passes.fill(1, clause.cut + 1, bins - 1)
  const kept = new Int32Array(places.length)
  let count = 0
  for (const place of places) if (passes[codes[place]]) kept[count++] = place
  return kept.subarray(0, count)
}

export function conditionOf(table: Table, clause: Clause): Condition {
  const { of } = clause
  const column = table.columns[of.column].name
  if ('cut' in clause) return { column, test: clause.test, value: of.cuts?.[clause.cut].value ?? NaN }
  return { column, test: clause.test, levels: clause.bins.map((bin) => (bin + 1 < of.bins ? of.levelOf(bin) : null)) }
}
