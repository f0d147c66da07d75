import { MARK, type Cell, type Stretch } from '../formats/source'
import type { BlockWriter } from '../storage/blocks'
import { MOST_CHUNK_ROWS } from '../storage/dataset-schema'
import type { ColumnReader } from './column-reader'
import { scaled } from './scale'
import { isSpelledAsCode } from './sentinels'
import { Summary } from './summary'

const CHUNK_CELLS = 1_500_000
const FEWEST_CHUNK_ROWS = 256
const SETTLED_ROWS = 4096

/** Gathers rows, and writes them out column by column whenever a chunk is full. */
export class ChunkBuilder {
  rows = 0
  readonly chunkSizes: number[] = []
  readonly summaries: Summary[]
  readonly values: Float64Array
  readonly stride: number
  readonly marks: Uint8Array
  readonly evidence: Uint8Array
  readonly grouped: Uint32Array
  private readonly capacity: number
  private filled = 0
  private settled = 0
  private summarised = 0

  constructor(
    readonly readers: ColumnReader[],
    /** Numbers that the user says mean "missing". */
    private readonly missingNumbers: ReadonlySet<number>,
    private readonly blocks: BlockWriter,
  ) {
    const width = readers.length
    this.capacity = Math.max(FEWEST_CHUNK_ROWS, Math.min(MOST_CHUNK_ROWS, Math.floor(CHUNK_CELLS / width)))
    // An odd number of cache lines, so that the cells of a row do not compete for one place in the cache.
    this.stride = (Math.ceil(this.capacity / 8) | 1) * 8
    this.values = new Float64Array(width * this.stride)
    this.marks = Uint8Array.from(readers, ({ plan }) => (plan.kind === 'number' ? plan.decimal.charCodeAt(0) : 0))
    this.evidence = new Uint8Array(width)
    this.grouped = new Uint32Array(2 * width)
    this.summaries = readers.map(() => new Summary())
  }

  /** The place of the next row. A full chunk is written only now, so that the last row can still be taken back. */
  begin(): number {
    if (this.filled === this.capacity) this.flush()
    return this.filled
  }

  set(column: number, cell: Cell): void {
    this.values[column * this.stride + this.filled] = this.readers[column].read(cell)
  }

  end(): void {
    this.filled++
    this.rows++
    if (this.filled - this.settled === SETTLED_ROWS) this.settle()
  }

  add(cells: Cell[]): void {
    this.begin()
    for (let column = 0; column < this.readers.length; column++) this.set(column, cells[column] ?? '')
    this.end()
  }

  addColumns(columns: Stretch[], rows: number): void {
    this.settle()
    for (let from = 0; from < rows;) {
      const start = this.begin()
      const count = Math.min(rows - from, this.capacity - start)
      this.readers.forEach((reader, column) => {
        const at = column * this.stride + start
        const values = this.values.subarray(at, at + count)
        reader.readAll(columns[column], from, values)
        reader.dictionary?.settle(values)
      })
      from += count
      this.rows += count
      this.settled = this.filled += count
    }
  }

  lastRow(): number[] {
    this.settle()
    return this.readers.map((_, column) => this.values[column * this.stride + this.filled - 1])
  }

  /** Brings the summaries up to date. */
  summarise(): Summary[] {
    if (this.summarised === this.filled) return this.summaries
    this.settle()
    this.summaries.forEach((summary, column) => {
      const values = this.values.subarray(column * this.stride + this.summarised, column * this.stride + this.filled)
      if (this.missingNumbers.size && this.marks[column])
        values.forEach((value, row) => {
          if (!this.missingNumbers.has(value)) return
          values[row] = NaN
          this.readers[column].missing.add(String(value))
        })
      const reader = this.readers[column]
      const { percentsAbove } = reader.plan.scale
      if (percentsAbove)
        values.forEach((value, row) => {
          if (!(Math.abs(value) > percentsAbove) || (Math.abs(value) > 100 && isSpelledAsCode(value))) return
          values[row] = scaled(value, 0.01)
          reader.barePercents++
        })
      if (reader.plan.kind === 'words') summary.addCodes(values)
      else summary.add(values)
    })
    this.summarised = this.filled
    return this.summaries
  }

  finish(): void {
    if (this.filled) this.flush()
    this.readers.forEach((reader, column) => {
      const { marks, numbers, plan } = reader
      const mark = plan.decimal === '.' ? 'first' : 'second'
      const withDecimals = this.grouped[2 * column + 1]
      const grouped = this.grouped[2 * column] + withDecimals
      reader.seen += grouped
      numbers.total += grouped
      marks[mark] += withDecimals
      if (this.evidence[column] & MARK.couldGroup) marks.either++
      // The short cut does not count its other cells, but it takes most of them.
      if (this.evidence[column] & MARK.certain) marks[mark] += this.rows - reader.seen
    })
  }

  /** Gives the words of the latest rows their codes. */
  private settle(): void {
    this.readers.forEach(({ dictionary }, column) =>
      dictionary?.settle(this.values.subarray(column * this.stride + this.settled, column * this.stride + this.filled)),
    )
    this.settled = this.filled
  }

  private flush(): void {
    this.summarise()
    for (let column = 0; column < this.readers.length; column++) {
      const start = column * this.stride
      this.blocks.chunk(column, this.chunkSizes.length, this.values.subarray(start, start + this.filled))
    }
    this.chunkSizes.push(this.filled)
    this.filled = this.settled = this.summarised = 0
  }
}
