// A sample touches every chunk, so on a very tall table each fold's would read the whole file again. The folds' samples
// are drawn from one pool of rows instead, whose values a thread reads once.
import { range, sum } from '../compute/arrays'
import { samplePositions } from '../compute/random'
import type { Table } from '../compute/table'
import type { Design } from './design'
import { trainingFrameOn } from './frame'
import { rowsAt, runsOf, samplePlaces, type Layout } from './layout'

/** A pool has this many times a sample's rows, and is made for a table of this many pools or more. */
const [SAMPLES_PER_POOL, FEWEST_POOLS] = [2, 5]
const MOST_KEPT_VALUES = 20_000_000

type Sampler = (blocks: readonly number[], size: number) => ReturnType<typeof trainingFrameOn>

/** Each open table's last pool: its rows, and their values by column and chunk. */
const pools = new WeakMap<Table['columns'], { key: string; values: Map<number, Float64Array[]> }>()

/** A table whose chunks hold the values at `offsets`, and nothing of use elsewhere. */
function keeping(table: Table, offsets: Int32Array[]): Table {
  const key = offsets.join(';')
  const known = pools.get(table.columns)
  const values = known?.key === key ? known.values : new Map<number, Float64Array[]>()
  pools.set(table.columns, { key, values })
  const rows = sum(offsets.map(({ length }) => length))
  const scratch = new Float64Array(Math.max(...table.chunkSizes))
  return {
    ...table,
    read(column, chunk) {
      if (!values.has(column) && (values.size + 1) * rows <= MOST_KEPT_VALUES) values.set(column, [])
      const [kept, own] = [values.get(column), offsets[chunk]]
      if (!kept?.[chunk]) {
        const cells = table.read(column, chunk)
        if (kept) kept[chunk] = Float64Array.from(own, (offset) => cells[offset])
        return cells
      }
      for (let i = 0; i < own.length; i++) scratch[own[i]] = kept[chunk][i]
      return scratch.subarray(0, table.chunkSizes[chunk])
    },
  }
}

function placesIn(layout: Layout, blocks: readonly number[], places: number[]): number[] {
  const runs = runsOf(
    layout,
    blocks.toSorted((a, b) => a - b),
  )
  let run = 0
  return places.filter((place) => {
    while (run < runs.length && place >= runs[run][1]) run++
    return run < runs.length && place >= runs[run][0]
  })
}

/** Gives seeded samples of some blocks' rows. `largest` is the size of the largest that will be asked for. */
export function samplerOn(table: Table, design: Design, features: number[], largest: number, seed: number): Sampler {
  const { layout } = design
  const frameAt = (source: Table, places: number[]): ReturnType<Sampler> =>
    trainingFrameOn(source, design, features, rowsAt(layout, places))
  if (layout.targets.length < FEWEST_POOLS * SAMPLES_PER_POOL * largest)
    return (blocks, size) => frameAt(table, samplePlaces(layout, blocks, size, seed))
  const pool = samplePlaces(layout, range(0, layout.blocks), SAMPLES_PER_POOL * largest, seed)
  const pooled = keeping(
    table,
    rowsAt(layout, pool).map(({ offsets }) => offsets),
  )
  return (blocks, size) => {
    const own = placesIn(layout, blocks, pool)
    return frameAt(
      pooled,
      samplePositions(own.length, size, seed).map((position) => own[position]),
    )
  }
}
