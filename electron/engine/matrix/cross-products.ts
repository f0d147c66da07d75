import { range, sharedFloats, spans } from '../compute/arrays'
import { cacheSlot, type Executor, type Phase } from '../compute/executor'
import { addProducts } from '../compute/kernels'
import type { Table } from '../compute/table'
import { matrix, part, rowOf, scoped, zeros, type Matrix } from '../compute/workspace'
import { atLevel, type Design } from './design'
import { placesOf } from './layout'
import { chunkReader, fillTerms, type ChunkReader } from './panels'
import { momentsOf, type Summaries } from './summaries'

/** Runs of chunks are summed apart, and then added in order. Their number follows the table, never the cores. */
const MOST_LANES = 16
const LANE_BYTES = 32 << 20

/**
 * Where each vector stands in the cross-products. In order: number terms, less their shift and 0 where blank; a 0/1
 * "present" companion for each with blanks; ones; the target, less its block's mean; the 0/1 terms of categories.
 */
export interface Slots {
  count: number
  ones: number
  target: number
  ofTerm: Int32Array
  /** A term's companion, or `ones`. */
  presence: Int32Array
  shifts: Float64Array
  targetShifts: number[]
}

export interface CrossProducts {
  slots: Slots
  /** For each block, the lower triangle of the products between all slots, row after row. */
  blocks: Float64Array[]
}

export function triangleSize(rows: number): number {
  return (rows * (rows + 1)) / 2
}

export function slotsFor(design: Design): Slots {
  const { summaries, features, layout } = design
  const blocks = range(0, layout.blocks)
  const numbers = features.filter((feature) => feature.levels === null)
  const gappy = numbers.filter(({ cell }) => momentsOf(summaries, cell, blocks).n < layout.targets.length)
  const ones = numbers.length + gappy.length
  const ofTerm = new Int32Array(design.featureOfTerm.length).fill(-1)
  const presence = new Int32Array(ofTerm.length).fill(ones)
  const shifts = new Float64Array(ofTerm.length)
  numbers.forEach(({ firstTerm, cell }, slot) => {
    ofTerm[firstTerm] = slot
    // The median of the blocks' means: one wild value must not move the origin far from all the others.
    const means = blocks.map((block) => momentsOf(summaries, cell, [block])).flatMap(({ n, meanX }) => (n ? meanX : []))
    shifts[firstTerm] = means.sort((a, b) => a - b)[means.length >> 1] ?? 0
  })
  gappy.forEach(({ firstTerm }, index) => (presence[firstTerm] = numbers.length + index))
  let count = ones + 2
  for (let term = 0; term < ofTerm.length; term++) if (ofTerm[term] < 0) ofTerm[term] = count++
  const targetShifts = blocks.map((block) => momentsOf(summaries, design.target.cell, [block]).meanX)
  return { count, ones, target: ones + 1, ofTerm, presence, shifts, targetShifts }
}

/** Every slot up to the target's, on some rows. The caller fills in the target. */
function densePanel(design: Design, slots: Slots, read: ChunkReader, offsets: Int32Array): Matrix {
  const panel = matrix(slots.target + 1, offsets.length)
  const numbers = design.features.filter((feature) => feature.levels === null)
  const terms = Int32Array.from(numbers, (feature) => feature.firstTerm)
  const means = Float64Array.from(terms, (term) => slots.shifts[term])
  fillTerms(panel, design, { terms, means, sds: new Float64Array(terms.length).fill(1) }, read, offsets)
  for (const { column, firstTerm } of numbers) {
    if (slots.presence[firstTerm] === slots.ones) continue
    const [values, present] = [read(column), rowOf(panel, slots.presence[firstTerm])]
    for (let i = 0; i < offsets.length; i++) present[i] = Number.isNaN(values[offsets[i]]) ? 0 : 1
  }
  rowOf(panel, slots.ones).fill(1)
  return panel
}

/** A row has one level of each category, so its products are a few additions however many levels there are. */
function addLevelProducts({ data, stride }: Matrix, dense: Matrix, levelSlots: Int32Array[], start: number): void {
  const values = new Float64Array(dense.rows)
  const levels = new Int32Array(levelSlots.length)
  for (let i = 0; i < dense.columns; i++) {
    for (let j = 0; j < values.length; j++) values[j] = dense.data[j * dense.stride + i]
    let count = 0
    for (const slotOfRow of levelSlots) {
      const slot = slotOfRow[start + i]
      if (slot < 0) continue
      levels[count++] = slot
      const at = slot * stride
      for (let j = 0; j < values.length; j++) data[at + j] += values[j]
      for (let j = 0; j < count; j++) data[at + levels[j]]++
    }
  }
}

export function sumProducts(
  table: Table,
  { design, slots }: { design: Design; slots: Slots },
  { chunks, blocks }: { chunks: [number, number]; blocks: [number, number] },
): Float64Array[] {
  const { layout } = design
  const totals = range(...blocks).map(() => matrix(slots.count, slots.count, zeros))
  for (const chunk of range(...chunks))
    scoped(() => {
      const read = chunkReader(table, chunk)
      const [first, last] = placesOf(layout, chunk, ...blocks)
      const offsets = layout.offsets.subarray(first, last)
      const panel = densePanel(design, slots, read, offsets)
      const levelSlots = design.features.flatMap(({ column, termOfLevel }) => {
        if (!termOfLevel) return []
        const [codes, slotOfLevel] = [read(column), termOfLevel.map((term) => (term < 0 ? -1 : slots.ofTerm[term]))]
        return [offsets.map((offset) => atLevel(slotOfLevel, codes[offset]))]
      })
      range(...blocks).forEach((block, index) => {
        const [from, to] = placesOf(layout, chunk, block)
        const dense = part(panel, 0, panel.rows, from - first, to - from)
        const [targets, shift] = [rowOf(dense, slots.target), slots.targetShifts[block]]
        for (let place = from; place < to; place++) targets[place - from] = layout.targets[place] - shift
        addProducts(totals[index], dense, dense)
        if (levelSlots.length) addLevelProducts(totals[index], dense, levelSlots, from - first)
      })
    })
  return totals.map((total) => {
    const triangle = sharedFloats(triangleSize(slots.count))
    for (let i = 0; i < slots.count; i++) triangle.set(rowOf(total, i).subarray(0, i + 1), triangleSize(i))
    return triangle
  })
}

const lastSums = cacheSlot<CrossProducts & { summaries: Summaries; termOfCell: Map<number, number> }>()

/** An earlier job's sums, if they hold all of this design's terms and not too many others. */
function cachedSums(executor: Executor, { summaries, cellOfTerm }: Design): CrossProducts | undefined {
  const last = lastSums(executor).value
  if (last?.summaries !== summaries) return undefined
  const { slots, blocks, termOfCell } = last
  const terms = cellOfTerm.map((cell) => termOfCell.get(cell) ?? -1)
  if (terms.includes(-1) || 2 * terms.length < slots.ofTerm.length) return undefined
  const ofTerm = terms.map((term) => slots.ofTerm[term])
  const presence = terms.map((term) => slots.presence[term])
  return {
    blocks,
    slots: { ...slots, ofTerm, presence, shifts: Float64Array.from(terms, (term) => slots.shifts[term]) },
  }
}

/** The one pass over the rows that every linear model, fold and penalty then works from. */
export async function crossProductsOf(
  executor: Executor,
  design: Design,
  slots: Slots,
  phase: Phase,
): Promise<CrossProducts> {
  const cached = cachedSums(executor, design)
  if (cached) return cached
  lastSums(executor).value = undefined
  const blockCount = design.layout.blocks
  const bytes = blockCount * triangleSize(slots.count) * 8
  const lanes = spans(executor.table.chunkSizes.length, Math.min(MOST_LANES, LANE_BYTES / bytes))
  const groups = spans(blockCount, bytes > LANE_BYTES ? blockCount : Math.ceil(executor.threads / lanes.length))
  const inputs = lanes.flatMap((chunks) => groups.map((blocks) => ({ chunks, blocks })))
  const parts = (await executor.map(sumProducts, { design, slots }, inputs, phase)).flat()
  const blocks = parts.slice(0, blockCount)
  parts.slice(blockCount).forEach((triangle, index) => {
    const total = blocks[index % blockCount]
    for (let i = 0; i < total.length; i++) total[i] += triangle[i]
  })
  const termOfCell = new Map(Array.from(design.cellOfTerm, (cell, term) => [cell, term]))
  lastSums(executor).value = { slots, blocks, summaries: design.summaries, termOfCell }
  return { slots, blocks }
}
