import { range, sharedFloats, spans } from '../compute/arrays'
import { cacheSlot, type Executor, type Phase } from '../compute/executor'
import { holdsWords, type Table } from '../compute/table'
import { isSameLayout, placesOf, type Layout } from './layout'
import { MOMENT_FIELDS, Moments } from './moments'

/** Stands for the layout's response, which no column of the table may hold. */
export const RESPONSE = -1

/** A smaller task would spend more on being handed round than on its work. */
const VALUES_PER_TASK = 30_000

/** A column and its cells in the summaries: one for numbers; for words, one a level and then one for blanks. */
export interface Source {
  column: number
  cell: number
  /** Null for numbers. */
  levels: number | null
}

/** The moments of each cell in each block. Any training set's scaling and ranking follow from them. */
export interface Summaries {
  blocks: number
  store: Float64Array
}

export function momentsOf({ store, blocks }: Summaries, cell: number, included: readonly number[]): Moments {
  const moments = new Moments()
  for (const block of included) moments.addStored(store, cell * blocks + block)
  return moments
}

function responseOn(layout: Layout, chunk: number, size: number): Float64Array {
  const values = new Float64Array(size)
  const [from, to] = placesOf(layout, chunk, 0, layout.blocks)
  for (let place = from; place < to; place++) values[layout.offsets[place]] = layout.targets[place]
  return values
}

export function summariseColumns(
  table: Table,
  { layout, summaries }: { layout: Layout; summaries: Summaries },
  sources: Source[],
): void {
  const { blocks, offsets, targets } = layout
  for (const { column, cell, levels } of sources) {
    const cells = range(0, ((levels ?? 0) + 1) * blocks).map(() => new Moments())
    for (let chunk = 0; chunk < table.chunkSizes.length; chunk++) {
      const values =
        column === RESPONSE ? responseOn(layout, chunk, table.chunkSizes[chunk]) : table.read(column, chunk)
      for (let block = 0; block < blocks; block++) {
        const [from, to] = placesOf(layout, chunk, block)
        if (levels === null) cells[block].addRows(values, offsets, targets, from, to)
        else
          for (let place = from; place < to; place++) {
            const code = values[offsets[place]]
            cells[(Number.isNaN(code) ? levels : code) * blocks + block].merge(1, 0, targets[place], 0, 0, 0, 0, 0)
          }
      }
    }
    cells.forEach((moments, index) => moments.store(summaries.store, cell * blocks + index))
  }
}

/** A job on the same rows and folds, with no other columns, reads none of them again. */
const lastPass = cacheSlot<{ layout: Layout; summaries: Summaries; sources: Map<number, Source> }>()

export async function summarise(
  executor: Executor,
  layout: Layout,
  columns: number[],
  phase: Phase,
): Promise<{ sources: Source[]; summaries: Summaries }> {
  const passes = lastPass(executor).value
  const known = columns.flatMap((column) => passes?.sources.get(column) ?? [])
  if (passes && known.length === columns.length && isSameLayout(passes.layout, layout))
    return { sources: known, summaries: passes.summaries }

  lastPass(executor).value = undefined
  let cells = 0
  const sources = columns.map((column) => {
    const levels =
      column !== RESPONSE && holdsWords(executor.table.columns[column]) ? executor.table.levels(column).length : null
    const source = { column, cell: cells, levels }
    cells += (levels ?? 0) + 1
    return source
  })
  const summaries = { blocks: layout.blocks, store: sharedFloats(cells * layout.blocks * MOMENT_FIELDS) }
  const pieces = Math.min(16 * executor.threads, (sources.length * layout.targets.length) / VALUES_PER_TASK)
  const batches = spans(sources.length, pieces).map((span) => sources.slice(...span))
  await executor.map(summariseColumns, { layout, summaries }, batches, phase)
  lastPass(executor).value = { layout, summaries, sources: new Map(sources.map((source) => [source.column, source])) }
  return { sources, summaries }
}
