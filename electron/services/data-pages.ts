import type { Histogram, Page } from '@shared/calls/data'
import { inScaleOrder } from '@shared/scales'
import { holdsWords } from '../engine/compute/table'
import { openTable, type StoredTable, type TableRef } from '../storage/table'

interface Span {
  first: number
  count: number
}

const BINS = 20
const WORDS_SHOWN = 8
const SAMPLED_ROWS = 100_000
const LONGEST_SHOWN = 300
const IDLE_MS = 1500

let last: { ref: TableRef; table: StoredTable; timer: NodeJS.Timeout } | undefined

function release(): void {
  clearTimeout(last?.timer)
  last?.table.close()
  last = undefined
}

/** Stays open while the user scrolls, and no longer: Windows cannot remove a file that is open. */
function tableOf(ref: TableRef): StoredTable {
  if (last?.ref !== ref) release()
  last ??= { ref, table: openTable(ref), timer: setTimeout(release, IDLE_MS).unref() }
  last.timer.refresh()
  return last.table
}

function placesIn({ columns }: StoredTable, { first, count }: Span): number[] {
  return columns.slice(first, first + count).map((_, at) => first + at)
}

export function pageOf(ref: TableRef, rows: Span, columns: Span): Page {
  const table = tableOf(ref)
  const places = placesIn(table, columns)
  const page: Page = { positions: [], cells: places.map(() => []) }
  let start = 0
  table.chunkSizes.forEach((size, chunk) => {
    const [from, to] = [Math.max(0, rows.first - start), Math.min(size, rows.first + rows.count - start)]
    start += size
    if (from >= to) return
    for (let row = from; row < to; row++) page.positions.push(table.positionOf(chunk, row))
    places.forEach((column, at) => {
      for (const value of table.read(column, chunk).subarray(from, to)) {
        if (Number.isNaN(value)) page.cells[at].push(null)
        else
          page.cells[at].push(
            holdsWords(table.columns[column]) ? table.word(column, value).slice(0, LONGEST_SHOWN) : value,
          )
      }
    })
  })
  return page
}

function histogramOf(table: StoredTable, place: number): Histogram {
  const column = table.columns[place]
  const every = Math.ceil(table.chunkSizes.reduce((sum, size) => sum + size) / SAMPLED_ROWS)
  const chunks = [...table.chunkSizes.keys()]
    .filter((chunk) => chunk % every === 0)
    .map((chunk) => table.read(place, chunk))
  const rows = chunks.reduce((sum, { length }) => sum + length, 0)
  if (holdsWords(column)) {
    const tally = new Map<number, number>()
    for (const codes of chunks)
      for (const code of codes)
        if (code >= 0 && (tally.size < 1000 || tally.has(code))) tally.set(code, (tally.get(code) ?? 0) + 1)
    const commonest = [...tally].sort((a, b) => b[1] - a[1]).slice(0, column.scale?.length ? BINS : WORDS_SHOWN)
    const top = inScaleOrder(commonest, column.scale, ([code]) => table.word(place, code))
    return {
      rows,
      counts: top.map(([, count]) => count),
      words: top.map(([code]) => table.word(place, code).slice(0, LONGEST_SHOWN)),
    }
  }
  const [min, max] = [column.min ?? 0, column.max ?? 0]
  // A few whole numbers get a bar each.
  const few = max - min < BINS * 1.5 && chunks.every((values) => values.every((value) => !(value % 1)))
  const counts = new Array<number>(few || min === max ? max - min + 1 : BINS).fill(0)
  const scale = max > min ? counts.length / (max - min) : 0
  for (const values of chunks)
    for (const value of values)
      if (value >= min) counts[Math.min(counts.length - 1, Math.floor((value - min) * scale) || 0)]++
  return { rows, counts, words: null }
}

export function histogramsOf(ref: TableRef, columns: Span): Histogram[] {
  const table = tableOf(ref)
  return placesIn(table, columns).map((place) => histogramOf(table, place))
}
