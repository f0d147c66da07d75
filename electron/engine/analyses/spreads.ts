// Where the rows of each number column lie, for the charts of its effect.
import type { Comparison, ScoredModel } from '@shared/comparison'
import { MOST_EFFECTS, type Spread } from '@shared/drivers/effect-tables'
import { range } from '../compute/arrays'
import type { Table } from '../compute/table'
import type { Design } from '../matrix/design'
import { frameOn } from '../matrix/frame'
import { rowsAt, samplePlaces, type Layout } from '../matrix/layout'
import { models } from '../models'

const SAMPLE_ROWS = 4000
/** A huge table's chunks come from its file. */
const MOST_CHUNKS = 64
const BARS = 24
/** Whole numbers would fall unevenly into few bars. */
const WHOLE_BARS = 60
/** This share of the rows at either end is left off the chart, if it would stretch it by more than `FAR`. */
const TAIL = 0.01
const FAR = 0.15
const TYPICAL = 0.15

/** Null if the values do not vary. */
export function spreadOfValues(column: string, cells: Float64Array): Spread | null {
  const sorted = cells.filter((value) => !Number.isNaN(value)).sort()
  const last = sorted.length - 1
  if (!(sorted[last] > sorted[0])) return null
  const ends = (share: number): [number, number] => [
    sorted[Math.floor(share * last)],
    sorted[Math.ceil((1 - share) * last)],
  ]
  const [from, to] = ends(TAIL)
  const reach = to > from ? FAR * (to - from) : Infinity
  const [low, high] = [from - sorted[0] > reach ? from : sorted[0], sorted[last] - to > reach ? to : sorted[last]]
  const inside = sorted.filter((value) => value >= low && value <= high)
  const distinct = inside.filter((value, at) => value !== inside[at - 1])
  const values = distinct.length <= (distinct.every(Number.isInteger) ? WHOLE_BARS : BARS) ? [...distinct] : undefined
  const counts = new Array<number>(values?.length ?? BARS).fill(0)
  for (const value of inside)
    counts[values?.indexOf(value) ?? Math.min(BARS - 1, Math.floor((BARS * (value - low)) / (high - low)))]++
  const shareOf = (count: number): number => Number((count / cells.length).toPrecision(3))
  return {
    column,
    low,
    high,
    shares: counts.map(shareOf),
    ...(values && { values }),
    typical: ends(TYPICAL),
    blankShare: shareOf(cells.length - sorted.length),
  }
}

/** Unticking a column changes none of the others. */
const knownOn = new WeakMap<Layout, Map<string, Spread | null>>()

/** Adds to each result of one comparison the spreads that its `wanted` models' effects need. */
export function spreadKeeper(
  table: Table,
  design: Design,
  wanted: (model: ScoredModel) => boolean,
): (result: Comparison) => Comparison {
  const { layout } = design
  const known = knownOn.get(layout) ?? new Map<string, Spread | null>()
  knownOn.set(layout, known)
  const needed = new Set<string>()
  const seen = new Set<string>()
  let sample: [number, Int32Array][] | undefined
  function sampled(): [number, Int32Array][] {
    const chunks = (layout.starts.length - 1) / layout.blocks
    const stride = Math.ceil(chunks / MOST_CHUNKS)
    return rowsAt(layout, samplePlaces(layout, range(0, layout.blocks), SAMPLE_ROWS * stride, 1))
      .map(({ offsets }, chunk): [number, Int32Array] => [chunk, offsets])
      .filter(([, offsets]) => offsets.length)
      .filter((_, at) => at % stride === 0)
  }
  return (result) => {
    for (const model of result.models
      .filter((one) => one.skipped === null)
      .filter((one) => wanted(one) && !seen.has(one.name))) {
      seen.add(model.name)
      const { features, effects } = models[model.name].restore(result, model)
      for (const feature of effects ? features.slice(0, MOST_EFFECTS) : []) {
        needed.add(feature.column)
        if (feature.levels || feature.term < 0 || known.has(feature.column)) continue
        const [{ values }] = frameOn(
          table,
          design,
          [design.featureOfTerm[feature.term]],
          (sample ??= sampled()),
        ).columns
        known.set(feature.column, spreadOfValues(feature.column, values))
      }
    }
    const spreads = [...needed].sort().flatMap((column) => known.get(column) ?? [])
    return spreads.length ? { ...result, spreads } : result
  }
}
