import type { ColumnMetaData, DecodedArray, SchemaTree } from 'hyparquet'
import { compressors } from 'hyparquet-compressors'
// These modules may change in any release of the library, so package.json pins its version.
import { parquetHeader, readPage } from 'hyparquet/src/column.js'
import { convert, DEFAULT_PARSERS } from 'hyparquet/src/convert.js'
import type { Input } from './input'
import { cellOfValue, numberOfValue } from './listed'
import { MS_PER_DAY, type Cell, type Stretch } from './source'

/** For a column of instants, the minutes by which its clock is ahead of UTC. */
export type OffsetAt = (time: number) => number

export interface Page {
  values: DecodedArray
  /** With it, the values are places in it, or null. */
  dictionary?: Float64Array
  /** The numbers are milliseconds since 1970. */
  areTimes: boolean
}

/** Some rows of a page. */
interface Part extends Page {
  from: number
  to: number
}

/** A flat column of a row group. Decoded whole, a group's millions of texts would all outlive the young heap. */
export function* pagesOf(input: Input, chunk: ColumnMetaData, schemaPath: SchemaTree[]): Generator<Page> {
  const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset)
  const bytes = input.read(start, Number(chunk.total_compressed_size))
  const reader = { view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length), offset: 0 }
  const { type, codec, path_in_schema: pathInSchema } = chunk
  const { element } = schemaPath[1]
  const decoder = { type, codec, pathInSchema, element, schemaPath, compressors, parsers: DEFAULT_PARSERS }
  let dictionary: Page = { values: [], areTimes: false }
  // Looking up numbers, the library would box each one. So it is given their places, and hands those back.
  let places: Int32Array | undefined
  while (reader.offset < bytes.length) {
    const header = parquetHeader(reader)
    const { data = [] } = readPage(reader, header, decoder, places ?? dictionary.values, 0)
    if (header.type === 'DICTIONARY_PAGE') {
      dictionary = pageOf(convert(data, decoder))
      if (dictionary.values instanceof Float64Array) places = Int32Array.from(dictionary.values.keys())
    } else if (places && (header.data_page_header ?? header.data_page_header_v2)?.encoding.endsWith('_DICTIONARY'))
      yield { values: data, dictionary: dictionary.values as Float64Array, areTimes: dictionary.areTimes }
    else yield pageOf(data)
  }
}

/** Unboxes a page of numbers or of dates. */
export function pageOf(values: DecodedArray): Page {
  if (values instanceof Float64Array) return { values, areTimes: false }
  const first = Array.isArray(values) ? values.find((value) => value !== null && value !== undefined) : 0
  if (typeof first === 'string') return { values, areTimes: false }
  const areTimes = first instanceof Date
  const numbers = new Float64Array(values.length)
  for (let row = 0; row < values.length; row++) {
    const value: unknown = values[row]
    if (value === null || value === undefined) numbers[row] = NaN
    else {
      const number = !areTimes ? numberOfValue(value) : value instanceof Date ? value.getTime() : undefined
      // A column of JSON may mix kinds.
      if (number === undefined) return { values, areTimes: false }
      numbers[row] = number
    }
  }
  return { values: numbers, areTimes }
}

function cellOfTime(time: number, offsetAt?: OffsetAt): Cell {
  if (Number.isNaN(time)) return ''
  if (!offsetAt) return { day: time / MS_PER_DAY }
  const offset = offsetAt(time)
  return { day: (time + offset * 60_000) / MS_PER_DAY, offset }
}

const numberAt = (dictionary: Float64Array, place: number | null): number => (place === null ? NaN : dictionary[place])

function cellsOf(parts: Part[], offsetAt?: OffsetAt): Stretch {
  let at = 0
  let shift = parts[0].from
  return {
    cellAt(row) {
      while (row + shift >= parts[at].to) shift += parts[at + 1].from - parts[at++].to
      const { values, dictionary, areTimes } = parts[at]
      const value: unknown = dictionary ? numberAt(dictionary, values[row + shift]) : values[row + shift]
      if (typeof value === 'string') return value
      if (areTimes) return cellOfTime(value as number, offsetAt)
      return value instanceof Date ? cellOfTime(value.getTime()) : cellOfValue(value)
    },
  }
}

function join(parts: Part[], into: Float64Array): void {
  let filled = 0
  for (const { values, dictionary, from, to } of parts) {
    if (dictionary) for (let row = from; row < to; row++) into[filled + row - from] = numberAt(dictionary, values[row])
    else into.set((values as Float64Array).subarray(from, to), filled)
    filled += to - from
  }
}

/** Hands out a column's rows in order, and decodes a page only when its turn comes. */
export class ColumnCursor {
  private page: Page = { values: [], areTimes: false }
  private taken = 0
  private numbers = new Float64Array()

  constructor(
    private readonly pages: Iterator<Page>,
    private readonly offsetAt?: OffsetAt,
  ) {}

  /** The next rows, which hold until the next call. */
  take(rows: number): Stretch {
    const parts = [...this.parts(rows)]
    const { areTimes } = parts[0]
    const isPlain = (part: Part): boolean =>
      part.areTimes === areTimes && (part.dictionary ?? part.values) instanceof Float64Array
    if (this.offsetAt || !parts.every(isPlain)) return cellsOf(parts, this.offsetAt)
    if (this.numbers.length !== rows) this.numbers = new Float64Array(rows)
    join(parts, this.numbers)
    return { values: this.numbers, areTimes }
  }

  private *parts(rows: number): Generator<Part> {
    for (let left = rows; left > 0;) {
      while (this.taken === this.page.values.length) {
        const next = this.pages.next()
        if (next.done) throw new RangeError('A column has fewer rows than its group')
        this.page = next.value
        this.taken = 0
      }
      const from = this.taken
      this.taken = Math.min(this.page.values.length, from + left)
      left -= this.taken - from
      yield { ...this.page, from, to: this.taken }
    }
  }
}
