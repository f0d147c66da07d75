// Where the rows of each number column lie, for the charts of its effect.
import type { Comparison, ScoredModel } from '@shared/comparison'
import { MOST_EFFECTS, type Spread } from '@shared/drivers/effect-tables'
import { range } from '../compute/arrays'
import { samplePositions } from '../compute/random'
import { rankCorrelation } from '../compute/ranks'
import type { Table } from '../compute/table'
import type { Design } from '../matrix/design'
import { frameOn } from '../matrix/frame'
import { rowsAt, samplePlaces, type Layout } from '../matrix/layout'
import { models } from '../models'
import type { NumberFeature } from '../terms/features'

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
/** Twins are sought among a model's strongest columns. From this correlation, one is never high where the other is low. */
const TWINS = { columns: 16, rows: 400, correlation: 0.9 }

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

type Twin = NonNullable<Spread['twins']>[number]

/** For each of some columns, those of the others whose ranks it follows. */
export function twinsAmong(columns: [name: string, values: Float64Array][]): Map<string, Twin[]> {
  const correlationOf = (a: Float64Array, b: Float64Array): number => {
    const rows = samplePositions(a.length, TWINS.rows).filter((row) => !Number.isNaN(a[row] + b[row]))
    const [x, y] = [a, b].map((values) => Float64Array.from(rows, (row) => values[row]))
    return rankCorrelation(x, y)
  }
  const twins = new Map<string, Twin[]>()
  columns.forEach(([name, values], at) => {
    for (const [other, own] of columns.slice(0, at)) {
      const r = correlationOf(values, own)
      if (!(Math.abs(r) >= TWINS.correlation)) continue
      twins.set(name, [...(twins.get(name) ?? []), { column: other, direction: Math.sign(r) }])
      twins.set(other, [...(twins.get(other) ?? []), { column: name, direction: Math.sign(r) }])
    }
  })
  return twins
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
  const valuesOf = ({ term }: NumberFeature): Float64Array =>
    frameOn(table, design, [design.featureOfTerm[term]], (sample ??= sampled())).columns[0].values
  const twins = new Map<string, Twin[]>()
  return (result) => {
    for (const model of result.models
      .filter((one) => one.skipped === null)
      .filter((one) => wanted(one) && !seen.has(one.name))) {
      seen.add(model.name)
      const { features, effects } = models[model.name].restore(result, model)
      const shown = effects ? features.slice(0, MOST_EFFECTS) : []
      const numbers = shown.filter((feature) => feature.levels === null).filter(({ term }) => term >= 0)
      for (const { column } of shown) needed.add(column)
      for (const feature of numbers)
        if (!known.has(feature.column)) known.set(feature.column, spreadOfValues(feature.column, valuesOf(feature)))
      // Only a flexible model that can be read has pairs.
      const paired = model.kind === 'flexible' && models[model.name].isReadable ? numbers.slice(0, TWINS.columns) : []
      for (const [column, own] of twinsAmong(paired.map((feature) => [feature.column, valuesOf(feature)])))
        twins.set(column, [...(twins.get(column) ?? []), ...own])
    }
    const spreads = [...needed].sort().flatMap((column) => {
      const spread = known.get(column)
      return spread && twins.has(column) ? { ...spread, twins: twins.get(column) } : (spread ?? [])
    })
    return spreads.length ? { ...result, spreads } : result
  }
}
