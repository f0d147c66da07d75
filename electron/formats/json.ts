import { Fault } from '@shared/fault'
import { LIMITS } from '@shared/reading'
import { cellOfValue, inBatches, listedSource, type Batch } from './listed'
import type { Cell, Source } from './source'
import type { Text } from './text'

type Fields = Record<string, unknown>

const isFields = (value: unknown): value is Fields => typeof value === 'object' && !!value && !Array.isArray(value)
const DEEPEST = 4
const LONG_INTEGER = /[:,[]\s*-?\d{16,}\s*[,}\]]/
/** Python writes these, though JSON has none. */
const NOT_FINITE = /("(?:[^"\\]|\\.)*")|NaN|-?Infinity/g

/** Undefined if the text is not JSON. */
function parse(text: string): unknown {
  const keepDigits = (_: string, value: unknown, { source = '' } = {}): unknown =>
    /^-?\d{16,}$/.test(source) ? source : value
  const strict = /NaN|Infinity/.test(text) ? text.replace(NOT_FINITE, (_, string) => string ?? 'null') : text
  try {
    return JSON.parse(strict, LONG_INTEGER.test(text) ? keepDigits : undefined)
  } catch {
    return undefined
  }
}

/** Calls `visit` for each value of a record; nested ones are named as in address.town. */
function eachField(fields: Fields, visit: (name: string, value: unknown) => void, prefix = '', depth = 1): void {
  for (const [key, value] of Object.entries(fields))
    if (isFields(value) && depth < DEEPEST) eachField(value, visit, `${prefix}${key}.`, depth + 1)
    else visit(prefix + key, value)
}

/** The columns of records, in the order in which they first come. */
class Columns {
  readonly places = new Map<string, number>()

  constructor(private readonly file: string) {}

  note(record: Fields): void {
    const { places, file } = this
    eachField(record, (name) => places.has(name) || places.set(name, places.size))
    if (places.size > LIMITS.columns) throw new Fault('too-large', 'fault.manyColumns', { file, limit: LIMITS.columns })
  }

  readonly cellsOf = (record: Fields): Cell[] => {
    const cells = Array<Cell>(this.places.size).fill('')
    eachField(record, (name, value) => (cells[this.places.get(name) ?? 0] = cellOfValue(value)))
    return cells
  }
}

const named = (names: unknown[], rows: unknown[][]): Fields[] =>
  rows.map((row) => Object.fromEntries(names.map((name, at) => [String(name), row[at]])))

/** The records of a document: a list of them, however it is wrapped; or a table by rows or columns, as pandas writes it. */
function recordsIn(value: unknown, depth = 1): Fields[] {
  if (Array.isArray(value)) {
    if (value.every(isFields)) return value
    const isGrid = value.every(Array.isArray) && value[0].every((name) => typeof name === 'string')
    if (isGrid) return named(value[0], value.slice(1))
  } else if (isFields(value)) {
    const { columns, data } = value
    if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray)) return named(columns, data)
  } else return []
  const parts = Object.values(value as Fields)
  const within = depth < DEEPEST ? parts.map((part) => recordsIn(part, depth + 1)) : []
  const longest = within.reduce((best, some) => (some.length > best.length ? some : best), [])
  if (
    longest.length ||
    Array.isArray(value) ||
    parts.length < 2 ||
    !parts.every((part) => part && typeof part === 'object')
  )
    return longest
  const names = Object.keys(value)
  const lists = parts as Fields[]
  const rows = Object.keys(lists[0])
  if (!lists.every((list) => Object.keys(list).length === rows.length)) return []
  const isByColumn = parts.every(Array.isArray) || rows.every((row) => /^\d/.test(row))
  return isByColumn
    ? named(
        names,
        rows.map((row) => lists.map((list) => list[row])),
      )
    : lists
}

async function openDocument(text: Text): Promise<Source> {
  const { file } = text.input
  const document = parse(await text.whole())
  if (document === undefined) throw new Fault('unreadable', 'fault.badJson', { file, line: 0 })
  const isOneRecord =
    isFields(document) && Object.values(document).every((value) => !value || typeof value !== 'object')
  const records = isOneRecord ? [document] : recordsIn(document)
  if (!records.length) throw new Fault('unreadable', 'fault.noRecords', { file })
  const columns = new Columns(file)
  for (const record of records) columns.note(record)
  return listedSource(text.input, 'json', [...columns.places.keys()], () => inBatches(records, columns.cellsOf))
}

async function* linesOf(text: Text): AsyncGenerator<{ records: Fields[]; share: number }> {
  const { file } = text.input
  let rest = Buffer.alloc(0)
  let line = 0
  for await (const { bytes, share, last } of text.blocks()) {
    const joined = Buffer.concat([rest, bytes])
    const end = last ? joined.length : joined.lastIndexOf('\n') + 1
    rest = joined.subarray(end)
    if (rest.length > LIMITS.rowBytes)
      throw new Fault('too-large', 'fault.longRow', { file, line: line + 1, limit: LIMITS.rowBytes / 1e6 })
    const lines = joined.toString('utf8', 0, end).split('\n')
    const records = lines.flatMap((written, at): Fields[] => {
      const record = written.trim() ? parse(written) : null
      if (record === null || isFields(record)) return record ? [record] : []
      throw new Fault('unreadable', 'fault.badJson', { file, line: line + at + 1 })
    })
    line += lines.length - 1
    yield { records, share }
  }
}

/** One document, which is read whole; or a record on each line, which is streamed. */
export async function openJson(text: Text, first: Buffer): Promise<Source> {
  const [, line] = /^\s*(\{.*\})\s*\n\s*\{/.exec(first.toString()) ?? []
  if (!line || !parse(line)) return openDocument(text)
  const columns = new Columns(text.input.file)
  for await (const { records } of linesOf(text)) for (const record of records) columns.note(record)
  async function* batches(): AsyncGenerator<Batch> {
    for await (const { records, share } of linesOf(text)) yield { rows: records.values().map(columns.cellsOf), share }
  }
  return listedSource(text.input, 'json', [...columns.places.keys()], batches)
}
