import { range, sharedFloats, spans } from '../compute/arrays'
import { cacheSlot, type Executor, type Phase } from '../compute/executor'
import type { Table } from '../compute/table'
import { integers, matrix, part, rowOf, scoped, type Matrix } from '../compute/workspace'
import type { Design } from './design'
import { placesOf } from './layout'
import { chunkReader, fillTerms, weigh, type ChunkReader } from './panels'
import { categoriesAmong, fillLevels, lengthOf, slotsFor, SumsBuilder, type Slots } from './slots'
import { momentsOf, type Summaries } from './summaries'

/** Runs of chunks are summed apart, and then added in order. Their number follows the table, never the cores. */
const MOST_LANES = 16
const LANE_BYTES = 32 << 20

/**
 * Where a design's terms stand in the sums. The vectors are the number terms, less their shift and 0 where blank, and
 * then a 0/1 "present" companion for each with blanks. The target is less its block's mean.
 */
export interface TermSlots extends Slots {
  ofTerm: Int32Array
  /** A term's companion, or `ones`. */
  presence: Int32Array
  shifts: Float64Array
  targetShifts: number[]
}

export interface CrossProducts {
  slots: TermSlots
  /** The sums of each block. */
  blocks: Float64Array[]
}

export function termSlotsFor(design: Design): TermSlots {
  const { summaries, groups, layout } = design
  const blocks = range(0, layout.blocks)
  const rows = layout.targets.length
  const [numbers, categories] = [groups.filter(({ levels }) => levels === null), categoriesAmong(groups)]
  const gappy = numbers.filter(({ cell }) => momentsOf(summaries, cell, blocks).n < rows)
  const termCounts = categories.map(({ termCount }) => termCount)
  const slots = slotsFor(numbers.length + gappy.length, termCounts, rows, design.shape === 'sparse')
  const ofTerm = new Int32Array(design.featureOfTerm.length)
  const presence = new Int32Array(ofTerm.length).fill(slots.ones)
  const shifts = new Float64Array(ofTerm.length)
  numbers.forEach(({ firstTerm, cell }, slot) => {
    ofTerm[firstTerm] = slot
    // The median of the blocks' means: one wild value must not move the origin far from all the others.
    const means = blocks.map((block) => momentsOf(summaries, cell, [block])).flatMap(({ n, meanX }) => (n ? meanX : []))
    shifts[firstTerm] = means.sort((a, b) => a - b)[means.length >> 1] ?? 0
  })
  gappy.forEach(({ firstTerm }, index) => (presence[firstTerm] = numbers.length + index))
  categories.forEach(({ firstTerm, termCount }, c) => {
    for (let i = 0; i < termCount; i++) ofTerm[firstTerm + i] = slots.categories[c].first + 1 + i
  })
  const targetShifts = blocks.map((block) => momentsOf(summaries, design.target.cell, [block]).meanX)
  return { ...slots, ofTerm, presence, shifts, targetShifts }
}

/** Every dense slot but the target's, on some rows. */
function densePanel(design: Design, slots: TermSlots, read: ChunkReader, offsets: Int32Array): Matrix {
  const panel = matrix(slots.dense, offsets.length)
  const numbers = design.groups.filter(({ levels }) => levels === null)
  const terms = Int32Array.from(numbers, ({ firstTerm }) => firstTerm)
  const means = Float64Array.from(terms, (term) => slots.shifts[term])
  fillTerms(panel, design, { terms, means, sds: new Float64Array(terms.length).fill(1) }, read, offsets)
  for (const group of numbers) {
    if (slots.presence[group.firstTerm] === slots.ones) continue
    const [values, present] = [read(group), rowOf(panel, slots.presence[group.firstTerm])]
    for (let i = 0; i < offsets.length; i++) present[i] = Number.isNaN(values[offsets[i]]) ? 0 : 1
  }
  rowOf(panel, slots.ones).fill(1)
  return panel
}

export function sumProducts(
  table: Table,
  { design, slots }: { design: Design; slots: TermSlots },
  { chunks, blocks }: { chunks: [number, number]; blocks: [number, number] },
): Float64Array[] {
  const { layout } = design
  const categories = categoriesAmong(design.groups)
  const builders = range(...blocks).map(() => new SumsBuilder(slots))
  for (const chunk of range(...chunks))
    scoped(() => {
      const [first, last] = placesOf(layout, chunk, ...blocks)
      const offsets = layout.offsets.subarray(first, last)
      const panel = densePanel(design, slots, chunkReader(table, chunk), offsets)
      const [levels, targets] = [integers(offsets.length * categories.length), rowOf(panel, slots.target)]
      fillLevels(levels, table, slots, categories, chunk, offsets)
      const runs = range(...blocks).map((block) => {
        const [[from, to], shift] = [placesOf(layout, chunk, block), slots.targetShifts[block]]
        for (let place = from; place < to; place++) targets[place - first] = layout.targets[place] - shift
        return [from - first, to - from]
      })
      if (layout.weights) weigh(panel, layout.weights.subarray(first, last))
      runs.forEach(([start, rows], index) =>
        builders[index].add(part(panel, 0, panel.rows, start, rows), levels.subarray(start * categories.length)),
      )
    })
  return builders.map((builder) => {
    const sums = sharedFloats(lengthOf(slots))
    sums.set(builder.finish())
    return sums
  })
}

const lastSums = cacheSlot<CrossProducts & { summaries: Summaries; termOfCell: Map<number, number> }>()

/** An earlier job's whole triangles, if they hold all of this design's terms and not too many others. */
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

/** The one pass over the rows that least squares then works from, for every model, fold and penalty. */
export async function crossProductsOf(
  executor: Executor,
  design: Design,
  slots: TermSlots,
  phase: Phase,
): Promise<CrossProducts> {
  const cached = cachedSums(executor, design)
  if (cached) return cached
  lastSums(executor).value = undefined
  const blockCount = design.layout.blocks
  const bytes = blockCount * lengthOf(slots) * 8
  const lanes = spans(executor.table.chunkSizes.length, Math.min(MOST_LANES, LANE_BYTES / bytes))
  const groups = spans(blockCount, bytes > LANE_BYTES ? blockCount : Math.ceil(executor.threads / lanes.length))
  const inputs = lanes.flatMap((chunks) => groups.map((blocks) => ({ chunks, blocks })))
  const parts = (await executor.map(sumProducts, { design, slots }, inputs, phase)).flat()
  const blocks = parts.slice(0, blockCount)
  parts.slice(blockCount).forEach((sums, index) => {
    const total = blocks[index % blockCount]
    for (let i = 0; i < total.length; i++) total[i] += sums[i]
  })
  if (slots.isSparse) return { slots, blocks }
  const termOfCell = new Map(Array.from(design.cellOfTerm, (cell, term) => [cell, term]))
  lastSums(executor).value = { slots, blocks, summaries: design.summaries, termOfCell }
  return { slots, blocks }
}
