// A column cut into groups of rows, each large enough to show how large its misses are.
import { placeAmong } from '@shared/finish'
import { holdsWords, locateRows, type Table } from '../../compute/table'

const FEWEST_ROWS = 5
const NUMBER_BINS = { fewest: 2, most: 8, rows: 50 }

export interface Bins {
  column: string
  axis: { levels: (string | null)[] } | { knots: number[] }
  /** One for each level or knot, and a last for rare levels or blank numbers. */
  count: number
  /** By row: the bin that it counts in; and its factor, which lies a `share` of the way from bin `from` to the next. */
  bin: number[]
  from: number[]
  share: number[]
}

function cellsAt(table: Table, column: number, rows: ReturnType<typeof locateRows>): number[] {
  let [open, values]: [number, Float64Array] = [-1, new Float64Array()]
  return rows.map(({ chunk, row }) => {
    if (chunk !== open) [open, values] = [chunk, table.read(column, chunk)]
    return values[row]
  })
}

function byLevel(cells: number[], words: readonly string[]): Omit<Bins, 'column'> {
  const common = [...Map.groupBy(cells, Number)].flatMap(([code, own]) => (own.length < FEWEST_ROWS ? [] : code))
  const places = new Map(common.map((code, place) => [code, place]))
  const bin = cells.map((code) => places.get(code) ?? common.length)
  const levels = common.map((code) => words[code] ?? null)
  return { axis: { levels }, count: common.length + 1, bin, from: bin, share: cells.map(() => 0) }
}

function byNumber(cells: number[]): Omit<Bins, 'column'> {
  const sorted = Float64Array.from(cells.filter((cell) => !Number.isNaN(cell))).sort()
  const distinct = [...new Set(sorted)]
  const wanted = Math.max(NUMBER_BINS.fewest, Math.min(NUMBER_BINS.most, Math.floor(sorted.length / NUMBER_BINS.rows)))
  const middles = Array.from({ length: wanted }, (_, at) => sorted[Math.floor(((at + 0.5) * sorted.length) / wanted)])
  const knots = distinct.length <= NUMBER_BINS.most ? distinct : [...new Set(middles)]
  const places = cells.map((cell) => (Number.isNaN(cell) ? [knots.length, 0] : placeAmong(knots, cell)))
  return {
    axis: { knots },
    count: knots.length + 1,
    bin: places.map(([from, share]) => from + Math.round(share)),
    from: places.map(([from]) => from),
    share: places.map(([, share]) => share),
  }
}

/** Every model of a run asks about the same rows. */
const known = new WeakMap<number[], Map<number, Bins>>()

/** `rows` rise. */
export function binsOf(table: Table, columns: number[], rows: number[]): Bins[] {
  const [located, made] = [locateRows(table, rows), known.get(rows) ?? new Map<number, Bins>()]
  known.set(rows, made)
  const make = (column: number): Bins => {
    const [cells, about] = [cellsAt(table, column, located), table.columns[column]]
    const bins = { column: about.name, ...(holdsWords(about) ? byLevel(cells, table.levels(column)) : byNumber(cells)) }
    made.set(column, bins)
    return bins
  }
  return columns.map((column) => made.get(column) ?? make(column)).filter(({ count }) => count > 1)
}
