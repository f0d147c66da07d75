import { range, sharedFloats, spans } from '../compute/arrays'
import { cacheSlot, type Executor, type Phase } from '../compute/executor'
import type { Table } from '../compute/table'
import { kindsFor, readTerms, termKinds, type TermKindName } from '../terms'
import { isSameLayout, placesOf, type Layout } from './layout'
import { MOMENT_FIELDS, Moments } from './moments'

/** Stands for the layout's response, which no column of the table may hold. */
export const RESPONSE = -1

/** A smaller task would spend more on being handed round than on its work. */
const VALUES_PER_TASK = 30_000

/** A column as one kind of term, and its cells in the summaries: one for numbers; or one a level, then one for blanks. */
export interface SummarisedColumn {
  column: number
  kind: TermKindName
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
  sources: SummarisedColumn[],
): void {
  const { blocks, offsets, targets, weights } = layout
  for (const source of sources) {
    const { column, cell, levels } = source
    const cells = range(0, ((levels ?? 0) + 1) * blocks).map(() => new Moments())
    for (let chunk = 0; chunk < table.chunkSizes.length; chunk++) {
      const values =
        column === RESPONSE ? responseOn(layout, chunk, table.chunkSizes[chunk]) : readTerms(table, source, chunk)
      for (let block = 0; block < blocks; block++) {
        const [from, to] = placesOf(layout, chunk, block)
        if (levels === null) cells[block].addRows(values, layout, from, to)
        else
          for (let place = from; place < to; place++) {
            const code = values[offsets[place]]
            cells[(Number.isNaN(code) ? levels : code) * blocks + block].addRow(0, targets[place], weights?.[place])
          }
      }
    }
    cells.forEach((moments, index) => moments.store(summaries.store, cell * blocks + index))
  }
}

/** A job on the same rows and folds, with no other columns, reads none of them again. */
const lastPass = cacheSlot<{ layout: Layout; summaries: Summaries; sources: Map<number, SummarisedColumn[]> }>()

/** Gives each column's sources, one for each kind of term that suits it. */
export async function summarise(
  executor: Executor,
  layout: Layout,
  columns: number[],
  phase: Phase,
): Promise<{ sources: SummarisedColumn[][]; summaries: Summaries }> {
  const [{ table }, last] = [executor, lastPass(executor)]
  const known = columns.map((column) => last.value?.sources.get(column) ?? [])
  if (last.value && known.every(({ length }) => length) && isSameLayout(last.value.layout, layout))
    return { sources: known, summaries: last.value.summaries }

  last.value = undefined
  let cells = 0
  const sourceOf = (column: number, kind: TermKindName): SummarisedColumn => {
    const source = { column, kind, cell: cells, levels: termKinds[kind].levels(table, column)?.length ?? null }
    cells += (source.levels ?? 0) + 1
    return source
  }
  const sources = columns.map((column) =>
    column === RESPONSE
      ? [sourceOf(column, 'number')]
      : kindsFor(table.columns[column]).map((kind) => sourceOf(column, kind)),
  )
  const all = sources.flat()
  const summaries = { blocks: layout.blocks, store: sharedFloats(cells * layout.blocks * MOMENT_FIELDS) }
  const pieces = Math.min(16 * executor.threads, (all.length * layout.targets.length) / VALUES_PER_TASK)
  const batches = spans(all.length, pieces).map((span) => all.slice(...span))
  await executor.map(summariseColumns, { layout, summaries }, batches, phase)
  last.value = { layout, summaries, sources: new Map(sources.map((own) => [own[0].column, own])) }
  return { sources, summaries }
}
