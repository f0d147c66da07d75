import { range, sharedFloats, sharedIntegers, sum } from '../compute/arrays'
import { samplePositions } from '../compute/random'
import type { Table } from '../compute/table'
import type { Target } from '../families/target'

/**
 * The rows that have a target, sorted by chunk and then by block. A block is the unit of cross-validation: every
 * training or held-out set is a union of blocks. A "place" is an index into `offsets` and `targets`.
 */
export interface Layout {
  blocks: number
  /** The first place of each block of each chunk, at `chunk * blocks + block`; then the number of rows. */
  starts: Int32Array
  /** Each row's position within its chunk. */
  offsets: Int32Array
  targets: Float64Array
  /** They average 1. Null if all rows count alike. */
  weights: Float64Array | null
  /** The mean of the weights as the user gave them. */
  weightUnit: number
}

/** From one place, or row, up to another. */
export type Run = [from: number, to: number]

/** Some rows of one chunk. */
export interface Rows {
  offsets: Int32Array
  targets: Float64Array
  weights: Float64Array | null
}

/** `blockOf` has an entry for each row with a target, in the table's order; without it there is one block. */
export function layOut(table: Table, target: Target, blocks = 1, blockOf?: Int8Array): Layout {
  const { rows } = target
  const starts = sharedIntegers(table.chunkSizes.length * blocks + 1)
  const offsets = sharedIntegers(rows)
  const targets = sharedFloats(rows)
  table.chunkSizes.forEach((size, chunk) => {
    const values = target.read(chunk)
    const first = starts[chunk * blocks]
    const next = new Int32Array(blocks)
    for (let i = 0, row = first; i < size; i++) if (!Number.isNaN(values[i])) next[blockOf?.[row++] ?? 0]++
    for (let block = 0, at = chunk * blocks; block < blocks; block++, at++) {
      starts[at + 1] = starts[at] + next[block]
      next[block] = starts[at]
    }
    for (let i = 0, row = first; i < size; i++) {
      if (Number.isNaN(values[i])) continue
      const place = next[blockOf?.[row++] ?? 0]++
      offsets[place] = i
      targets[place] = values[i]
    }
  })
  const layout = { blocks, starts, offsets, targets, weights: null, weightUnit: 1 }
  if (target.weights === null) return layout
  const [given, weights] = [gather(table, layout, target.weights), sharedFloats(rows)]
  const weightUnit = sum(given) / rows
  weights.set(given.map((weight) => weight / weightUnit))
  return { ...layout, weights, weightUnit }
}

/** The places of one block, or of a run of blocks, within a chunk. */
export function placesOf(layout: Layout, chunk: number, block: number, end = block + 1): Run {
  return [layout.starts[chunk * layout.blocks + block], layout.starts[chunk * layout.blocks + end]]
}

export function rowsOf(layout: Layout, chunk: number, blocks: readonly number[]): Rows {
  const runs = blocks.map((block) => placesOf(layout, chunk, block))
  const count = sum(runs.map(([from, to]) => to - from))
  const rows = {
    offsets: new Int32Array(count),
    targets: new Float64Array(count),
    weights: layout.weights && new Float64Array(count),
  }
  let at = 0
  for (const [from, to] of runs) {
    rows.offsets.set(layout.offsets.subarray(from, to), at)
    rows.targets.set(layout.targets.subarray(from, to), at)
    if (layout.weights) rows.weights?.set(layout.weights.subarray(from, to), at)
    at += to - from
  }
  return rows
}

/** The rows at some rising places, for each chunk. They come in the table's order, whatever their blocks. */
export function rowsAt(layout: Layout, places: readonly number[]): (Rows & { blocks: Int8Array })[] {
  const { starts, weights } = layout
  let [run, next] = [0, 0]
  return range(0, (starts.length - 1) / layout.blocks).map((chunk) => {
    const own: { place: number; block: number }[] = []
    for (const end = starts[(chunk + 1) * layout.blocks]; places[next] < end; next++) {
      while (places[next] >= starts[run + 1]) run++
      own.push({ place: places[next], block: run % layout.blocks })
    }
    own.sort((a, b) => layout.offsets[a.place] - layout.offsets[b.place])
    const at = (values: ArrayLike<number>): number[] => own.map(({ place }) => values[place])
    return {
      offsets: new Int32Array(at(layout.offsets)),
      targets: new Float64Array(at(layout.targets)),
      weights: weights && new Float64Array(at(weights)),
      blocks: new Int8Array(own.map(({ block }) => block)),
    }
  })
}

/** A column's values on the layout's rows, by place. */
export function gather(table: Table, layout: Layout, column: number): Float64Array {
  const gathered = new Float64Array(layout.offsets.length)
  for (let chunk = 0; chunk < table.chunkSizes.length; chunk++) {
    const [from, to] = placesOf(layout, chunk, 0, layout.blocks)
    if (from === to) continue
    const values = table.read(column, chunk)
    for (let place = from; place < to; place++) gathered[place] = values[layout.offsets[place]]
  }
  return gathered
}

/** The position in the table of the row at a place. */
export function rowAt(table: Table, layout: Layout, place: number): number {
  let [chunk, start] = [0, 0]
  while (place >= placesOf(layout, chunk, 0, layout.blocks)[1]) start += table.chunkSizes[chunk++]
  return start + layout.offsets[place]
}

/** The runs of places that some blocks take up, chunk after chunk. */
export function runsOf(layout: Layout, blocks: readonly number[]): Run[] {
  const chunks = range(0, (layout.starts.length - 1) / layout.blocks)
  return chunks.flatMap((chunk) => blocks.map((block) => placesOf(layout, chunk, block)))
}

export function weightOf({ weights }: Layout, runs: readonly Run[]): number {
  return sum(runs.map(([from, to]) => (weights ? sum(weights.subarray(from, to)) : to - from)))
}

/** The places of a seeded sample of at most `size` rows of some blocks, in order. */
export function samplePlaces(layout: Layout, blocks: readonly number[], size: number, seed?: number): number[] {
  return sampleRuns(runsOf(layout, blocks), size, seed)
}

export function sampleRuns(unsorted: readonly Run[], size: number, seed?: number): number[] {
  const runs = unsorted.toSorted(([a], [b]) => a - b)
  let [run, passed] = [0, 0]
  return samplePositions(sum(runs.map(([from, to]) => to - from)), size, seed).map((position) => {
    for (; position - passed >= runs[run][1] - runs[run][0]; run++) passed += runs[run][1] - runs[run][0]
    return runs[run][0] + position - passed
  })
}

function isSame(a: ArrayLike<number> | null, b: ArrayLike<number> | null): boolean {
  if (a === b) return true
  if (!a || a.length !== b?.length) return false
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return true
}

export function isSameLayout(a: Layout, b: Layout): boolean {
  return (
    isSame(a.starts, b.starts) &&
    isSame(a.offsets, b.offsets) &&
    isSame(a.targets, b.targets) &&
    isSame(a.weights, b.weights)
  )
}

/** The same places, as one block. */
export function asOneBlock(layout: Layout): Layout {
  return { ...layout, blocks: 1, starts: layout.starts.filter((_, run) => run % layout.blocks === 0) }
}
