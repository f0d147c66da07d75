import { basename } from 'node:path/posix'
import { buffer } from 'node:stream/consumers'
import { crc32 } from 'node:zlib'
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl'
import { Fault } from '@shared/fault'
import { LIMITS, type ReadingOptions } from '@shared/reading'
import { memoryInput, tooLargeUnpacked, tooLargeWorkbook, type Input } from './input'
import { otherArchive, otherFormat } from './other-formats'
import { asEntry, type Expected, type Source } from './source'

const WORKBOOK_PART = /^(\[Content_Types\]\.xml|mimetype|content\.xml|Index\/Document\.iwa)$/
const DOCUMENT_PARTS = { Word: /^word\//, PowerPoint: /^ppt\//, 'Power BI': /^Report\/Layout/ }
const TABLE = /\.(csv|tsv|tab|dat|data|xls[xmb]?|ods|parquet|jsonl?|ndjson|sav|gz)$/i
const LITTER = /\/$|(^|\/)(\.|__MACOSX\/|~\$|thumbs\.db$)/i
const ABOUT_THE_DATA = /read[-_ ]?me|lisez|licen[cs]e|meta[-_ ]?data|codebook|dictionar/i
const MOST_TRIED = 20

async function unpacked(zip: ZipFile, entry: Entry, file: string): Promise<Input> {
  if (entry.isEncrypted()) throw new Fault('unreadable', 'fault.password', { file })
  if (![0, 8].includes(entry.compressionMethod)) throw otherArchive('zip (Deflate64, LZMA, bzip2)', file)
  if (entry.uncompressedSize > LIMITS.unpackedWorkbookBytes) throw tooLargeUnpacked(file)
  const bytes = await zip
    .openReadStreamPromise(entry)
    .then(buffer)
    .catch(() => undefined)
  if (!bytes || crc32(bytes) !== entry.crc32) throw new Fault('unreadable', 'fault.damagedFile', { file })
  return memoryInput(bytes, file)
}

/** The table in an archive, whose files are chosen as sheets are. Undefined for a workbook that is parsed whole. */
export async function openZip(
  input: Input,
  options: ReadingOptions,
  expected: Expected,
  open: (inner: Input, options: ReadingOptions) => Promise<Source>,
): Promise<Source | undefined> {
  const { file, size } = input
  const limit = LIMITS.unpackedWorkbookBytes
  if (size > limit) throw /\.zip$/i.test(file) ? tooLargeUnpacked(file) : tooLargeWorkbook(file)
  const bytes = input.read(0, size)
  let zip: ZipFile
  let entries: Entry[]
  try {
    zip = await fromBufferPromise(bytes)
    entries = await Array.fromAsync(zip.eachEntry())
  } catch {
    throw new Fault('unreadable', 'fault.damagedFile', { file })
  }
  const holds = (part: RegExp): boolean => entries.some(({ fileName }) => part.test(fileName))
  if (holds(WORKBOOK_PART)) {
    for (const [format, part] of Object.entries(DOCUMENT_PARTS)) if (holds(part)) throw otherFormat(format, file)
    const xlsx = await (await import('./xlsx')).openXlsx({ file, bytes, zip, entries }, options, expected)
    if (xlsx) return xlsx
    // From the directory alone, so that a huge workbook is refused before any of it is unpacked.
    if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > limit) throw tooLargeWorkbook(file)
    return undefined
  }

  const files = entries.filter(({ fileName, uncompressedSize }) => uncompressedSize && !LITTER.test(fileName))
  const isAbout = ({ fileName }: Entry): number => Number(ABOUT_THE_DATA.test(fileName))
  const named = files.filter(
    (entry) => TABLE.test(entry.fileName) || (/\.txt$/i.test(entry.fileName) && !isAbout(entry)),
  )
  const tables = (named.length ? named : files).sort(
    (a, b) => isAbout(a) - isAbout(b) || b.uncompressedSize - a.uncompressedSize,
  )
  const names = tables.map(({ fileName }) => fileName)
  const wanted = tables.find(({ fileName }) => options.sheet === fileName || options.sheet === basename(fileName))
  const openEntry = async (entry: Entry): Promise<Source> => {
    const source = await open(await unpacked(zip, entry, file), wanted ? { ...options, sheet: undefined } : options)
    const { sheet, sheets } = source.about
    if (sheet === null) return names.length > 1 ? asEntry(source, entry.fileName, names) : source
    return asEntry(source, sheet, [...sheets, ...names.filter((name) => name !== entry.fileName)])
  }
  if (wanted) return openEntry(wanted)

  let first: Source | undefined
  let failure: Fault | undefined
  for (const entry of tables.slice(0, MOST_TRIED))
    try {
      const source = await openEntry(entry)
      if (expected.suits?.(source) ?? true) return source
      first ??= source
    } catch (error) {
      // Only a file that is no table gives way to the next: a smaller one must not stand in for a damaged one.
      if (!(error instanceof Fault) || !(first || options.sheet !== undefined || !named.length)) throw error
      failure ??= error
    }
  if (first) return first
  if (options.sheet !== undefined && names.length > 1)
    throw new Fault('bad-option', 'fault.unknownSheet', { file, sheet: options.sheet, sheets: names })
  throw failure ?? new Fault('no-data', 'fault.emptyFile', { file })
}
