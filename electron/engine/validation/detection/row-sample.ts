import type { Column } from '@shared/dataset'
import { range, spans, sum } from '../../compute/arrays'
import { keysOf, type Keys } from '../../compute/keys'
import { holdsWords, type Table } from '../../compute/table'
import type { Target } from '../../families/target'

/** A sample is this many evenly spread runs of rows: neighbours show an order, and few chunks are read. */
const RUNS = 32

/** Some of the rows that have a target, in the table's order. A column is read when it is first asked for. */
export class RowSample {
  readonly targets: Float64Array
  /** Its share of the rows that have a target. */
  readonly share: number
  /** The file's own columns, but for the target and the weights. */
  readonly columns: number[]
  private readonly pieces: { chunk: number; offsets: number[] }[] = []
  private readonly values = new Map<number, Float64Array>()
  private readonly keys = new Map<number, Keys>()

  constructor(
    readonly table: Table,
    target: Pick<Target, 'column' | 'weights' | 'rows' | 'read'>,
    size: number,
  ) {
    const all = sum(table.chunkSizes)
    const length = Math.ceil((size * all) / target.rows / RUNS)
    const runs = spans(all, RUNS).map(([from, to]) => [from, Math.min(to, from + length)])
    const targets: number[] = []
    let start = 0
    table.chunkSizes.forEach((rows, chunk) => {
      const own = runs.flatMap(([from, to]) => range(Math.max(0, from - start), Math.min(rows, to - start)))
      start += rows
      if (!own.length) return
      const responses = target.read(chunk)
      const offsets = own.filter((offset) => !Number.isNaN(responses[offset]))
      for (const offset of offsets) targets.push(responses[offset])
      this.pieces.push({ chunk, offsets })
    })
    this.targets = Float64Array.from(targets)
    this.share = targets.length / target.rows
    this.columns = range(0, table.columns.length).filter(
      (column) => column !== target.column && column !== target.weights && !table.columns[column].madeFrom,
    )
  }

  get rows(): number {
    return this.targets.length
  }

  nameOf(column: number): string {
    return this.table.columns[column].name
  }

  read(column: number): Float64Array {
    let values = this.values.get(column)
    if (values) return values
    this.values.set(column, (values = new Float64Array(this.rows)))
    let row = 0
    for (const { chunk, offsets } of this.pieces) {
      const cells = this.table.read(column, chunk)
      if (offsets.length === cells.length) values.set(cells, row)
      else for (let i = 0; i < offsets.length; i++) values[row + i] = cells[offsets[i]]
      row += offsets.length
    }
    return values
  }

  /** Blanks share the last key. */
  keysOf(column: number): Keys {
    const keys =
      this.keys.get(column) ?? keysOf(this.read(column).map((value) => (Number.isNaN(value) ? Infinity : value)))
    this.keys.set(column, keys)
    return keys
  }

  /** The first `most` columns of words or whole numbers that have room for `fewest` values, and may repeat them. */
  labelColumns(fewest: number, most: number): number[] {
    const hasRoom = (own: Column): boolean => {
      if (holdsWords(own)) return (own.levelCount ?? Infinity) >= fewest
      return Number.isInteger(own.min) && Number.isInteger(own.max) && Number(own.max) - Number(own.min) + 1 >= fewest
    }
    return this.columns
      .filter((column) => !this.table.columns[column].identifier && hasRoom(this.table.columns[column]))
      .slice(0, most)
      .filter((column) => this.read(column).every((value) => !(value % 1)))
  }
}
