import { createHash } from 'node:crypto'
import { basename } from 'node:path'
import { inferSchema, initParser } from 'udsv'
import type { Column } from '@shared/dataset'
import { Fault } from '@shared/fault'
import type { ReadingOptions } from '@shared/reading'
import { fileInput } from '../formats/input'
import { BlockWriter } from '../storage/blocks'
import { createDatabase } from '../storage/database'
import { writeDocument } from '../storage/documents'

export interface ImportRequest {
  source: string
  options: ReadingOptions
  into: string
  /** What to call the source, if not by its file's name. */
  name?: string
}

export async function importInto(
  { source, options, into, name }: ImportRequest,
  report: (share: number) => void,
): Promise<void> {
  const file = name ?? basename(source)
  const input = fileInput(source, file)
  const text = input.read(0, input.size).toString()
  input.close()
  if (!text.trim().includes('\n')) throw new Fault('no-data', 'fault.noRows', { file })
  const schema = inferSchema(text)
  const rows = initParser(schema).stringArrs<string[]>(text)
  report(0)
  const database = createDatabase(into)
  database.exec('BEGIN')
  const blocks = new BlockWriter(database)
  const size = Math.max(256, Math.min(16_384, Math.floor(1.6e6 / schema.cols.length)))
  const chunkSizes = Array.from({ length: Math.ceil(rows.length / size) }, (_, n) =>
    Math.min(size, rows.length - n * size),
  )
  const columns = schema.cols.map(({ name }, slot): Column => {
    const cells = rows.map((row) => row[slot] ?? '')
    const numeric = cells.every((cell) => /^(NA|\?)$/.test(cell) || !Number.isNaN(Number(cell)))
    const words = numeric ? [] : [...new Set(cells)].filter(Boolean)
    const values = Float64Array.from(cells, (cell) =>
      cell === '' ? NaN : numeric ? Number(cell) : words.indexOf(cell),
    )
    chunkSizes.forEach((_, n) => blocks.chunk(slot, n, values.subarray(n * size, (n + 1) * size)))
    blocks.allWords(slot, words)
    const present = values.filter((value) => !Number.isNaN(value))
    return {
      name: name || `Column ${slot + 1}`,
      type: numeric ? 'number' : words.length <= 200 && words.length < present.length ? 'category' : 'text',
      missing: rows.length - present.length,
      min: numeric ? present.reduce((a, b) => Math.min(a, b)) : null,
      max: numeric ? present.reduce((a, b) => Math.max(a, b)) : null,
      mean: numeric ? present.reduce((a, b) => a + b) / present.length : null,
      levelCount: numeric ? null : words.length,
      identifier: numeric
        ? values[0] <= 1 && values.every((value, row) => value === values[0] + row)
        : words.length === rows.length,
      unit: null,
    }
  })
  const key = createHash('sha256').update(blocks.checksums.join()).digest('hex')
  writeDocument(database, 'dataset', { key, rows: rows.length, columns, notices: [] })
  writeDocument(database, 'layout', { chunkSizes, slots: columns.map((_, slot) => slot) })
  writeDocument(database, 'reading', {
    file,
    format: 'delimited',
    options,
    sheets: [],
    sheet: null,
    separator: schema.col,
    encoding: 'UTF-8',
    headerRow: 1,
    decimal: '.',
    dateOrder: 'day-first',
    asideRows: [],
    asideCount: 0,
    missingSpellings: [],
    rowsKey: key,
  })
  database.exec('COMMIT').close()
}
