import { createHash } from 'node:crypto'
import { basename } from 'node:path'
import type { Database } from 'better-sqlite3'
import type { Column } from '@shared/dataset'
import { Fault } from '@shared/fault'
import type { ReportShare } from '@shared/progress'
import type { ReadingOptions } from '@shared/reading'
import { fileInput, memoryInput, type Input } from '../formats/input'
import { openSource } from '../formats/open'
import { asEntry, type Source } from '../formats/source'
import { BlockReader, BlockWriter } from '../storage/blocks'
import { createDatabase, readDatabase } from '../storage/database'
import { readDocument, readSourceCopy, writeDocument, writeSourceCopy } from '../storage/documents'
import { digest } from '../storage/digest'
import { numberedLevels } from './categories'
import { describeColumn, missingSpellings, readingNotices, textNotices } from './describe'
import { standsBeside } from './find-table'
import { readTable, type ReadRequest } from './read-table'

export interface ImportRequest {
  /** A data file; or, with `kept`, a working file that holds a copy of its source. */
  source: string
  kept?: boolean
  options: ReadingOptions
  /** Options that name a column need not find it. */
  lenient?: boolean
  /** A new database file. */
  into: string
  /** What to call the source, if not by its file's name. */
  name?: string
}

/** Tells sources apart by their size and by blocks spread over them, which for most files is all of them. */
export function fingerprint(input: Input): string {
  const block = 1 << 16
  const hash = createHash('sha256').update(String(input.size))
  for (let at = 0; at < input.size; at += Math.max(block, Math.ceil(input.size / 64)))
    hash.update(input.read(at, block))
  return hash.digest('hex')
}

async function store(
  database: Database,
  source: Source,
  request: ReadRequest & { sourceKey: string },
  report: ReportShare,
): Promise<void> {
  const { file, options, sourceKey } = request
  const blocks = new BlockWriter(database)
  const [copy, table] = await Promise.all([source.copy(), readTable(source, request, blocks, report)])
  const { frame, builder, sorter, verdict, types } = table
  const { rows, chunkSizes, summaries } = builder
  const slots = [...summaries.keys()].filter(
    (slot) => (summaries[slot].count > 0 && !standsBeside(frame, slot)) || types[slot],
  )
  if (!slots.length) throw new Fault('no-data', 'fault.noRows', { file })

  const stored = new BlockReader(database)
  const allValues = (slot: number): Float64Array => {
    const values = new Float64Array(rows)
    chunkSizes.forEach((_, chunk) => values.set(stored.chunk(slot, chunk), chunk * chunkSizes[0]))
    return values
  }
  // Only all the rows show that numbers are labels, and recoding them is quicker than reading the file again.
  const asCategory = (column: Column, slot: number, levels: number[]): Column => {
    const codes = new Map(levels.map((level, code) => [level, code]))
    for (const chunk of chunkSizes.keys())
      blocks.chunk(
        slot,
        chunk,
        stored.chunk(slot, chunk).map((value) => codes.get(value) ?? NaN),
      )
    blocks.allWords(slot, levels.map(String))
    return { ...column, type: 'category', min: null, max: null, mean: null, levelCount: levels.length }
  }
  const columns = slots.map((slot) => {
    const column = describeColumn(table, source, slot, () => allValues(slot))
    const levels = types[slot] ? null : numberedLevels(column, frame.names, () => allValues(slot))
    if (levels === 'identifier') return { ...column, identifier: true }
    return levels ? asCategory(column, slot, levels) : column
  })
  const isKey = (place: number): boolean =>
    columns[place].type === 'category' && !builder.readers[slots[place]].dictionary
  const keys = new Set(slots.filter((_, place) => isKey(place)))
  const key = digest([blocks.checksums, columns.map(({ name, type }) => name + type)])
  const notices = readingNotices(table, source, slots, keys).filter(
    ({ code }) => code !== 'other-sheets' || options.sheet === undefined,
  )
  const typed = new Set(frame.names.filter((_, slot) => types[slot]))
  if (rows > 1) notices.push(...textNotices(columns, notices, typed))
  writeDocument(database, 'dataset', { key, rows, columns, notices })
  writeDocument(database, 'layout', { chunkSizes, slots })
  writeDocument(database, 'reading', {
    ...source.about,
    file,
    options,
    headerRow: source.strict ? null : (frame.header?.line ?? 0),
    decimal: verdict.decimal,
    dateOrder: verdict.dateOrder,
    asideRows: sorter.aside.listed.sort((a, b) => a.line - b.line),
    asideCount: sorter.aside.count,
    missingSpellings: missingSpellings(table).slice(0, 50),
    localTimes: true,
    sourceKey,
    rowsKey: digest([sourceKey, source.about.sheet, frame.lastLineAbove, rows, options.keepRows ?? []]),
  })
  if (copy) writeSourceCopy(database, copy)
}

async function write(
  into: string,
  source: Source,
  request: ReadRequest & { sourceKey: string },
  report: ReportShare,
): Promise<void> {
  report(0)
  const database = createDatabase(into)
  try {
    database.exec('BEGIN')
    await store(database, source, request, report)
    database.exec('COMMIT')
  } finally {
    database.close()
  }
}

async function importKept({ source, options, lenient, into }: ImportRequest, report: ReportShare): Promise<string> {
  report(0)
  const { file, format, sourceKey, sheet, sheets } = readDatabase(source, (database) =>
    readDocument(database, 'reading'),
  )
  const bytes = readDatabase(source, readSourceCopy)
  if (!bytes) throw new Error('The project holds no copy of its source')
  const { keptSheet, sheetSource } = await import('../formats/sheet')
  const opened =
    format === 'workbook'
      ? { ...sheetSource(keptSheet(bytes, file), options), copy: () => bytes }
      : // Of an archive, the copy is the one file that was read.
        asEntry(await openSource(memoryInput(bytes, file), { ...options, sheet: undefined }), sheet, sheets)
  await write(into, opened, { file, options, lenient, sourceKey }, report)
  return sourceKey
}

/** Returns the source's key. */
export async function importInto(request: ImportRequest, report: ReportShare): Promise<string> {
  if (request.kept) return importKept(request, report)
  const { source, options, lenient, into, name: file = basename(source) } = request
  const input = fileInput(source, file)
  try {
    const sourceKey = fingerprint(input)
    await write(into, await openSource(input, options), { file, options, lenient, sourceKey }, report)
    return sourceKey
  } finally {
    input.close()
  }
}
