import iconv from 'iconv-lite'
import { SavBufferReader } from 'sav-reader'
import { Fault } from '@shared/fault'
import { LIMITS, type ReadingOptions } from '@shared/reading'
import type { Input } from './input'
import { inBatches, listedSource } from './listed'
import { otherFormat } from './other-formats'
import type { Cell, Expected, Source } from './source'

type Reader = InstanceType<typeof SavBufferReader>
type Value = string | number | null
/** The codes that a variable declares as missing. */
type Missing = null | number | number[] | { min: number; max: number; value?: number }

/** SPSS counts seconds from 14 October 1582. */
const EPOCH_DAY = -141_428
const DATE_FORMAT = /^([AEJS]?DATE|DATETIME|MOYR|QYR|WKYR)$/
const YMDHMS_FORMAT = 41
const SYSTEM_MISSING = -Number.MAX_VALUE
/** The byte 0xA0 ends many UTF-8 letters, and the library would trim it as a space. */
const UNTRIMMED = '\uf7a0'
const END_OF_DATA = 252

/**
 * The library decodes each 8 bytes as UTF-8, which cuts letters in two, and can wait for ever at the end of a stream.
 * So it is given the bytes directly, and gives them back as one character each.
 */
function readerOf(bytes: Buffer): Reader {
  const reader = new SavBufferReader(Buffer.alloc(0))
  let at = 0
  const read = async (length: number): Promise<Buffer> => {
    if (length < 0 || at + length > bytes.length) throw new RangeError('The file is cut off')
    return bytes.subarray(at, (at += length))
  }
  reader.reader.reader = {
    read,
    peek: async (length) => bytes.subarray(at, at + length),
    isAtEnd: () => at >= bytes.length,
    getPosition: () => at,
    close: async () => {},
  }
  reader.reader.readString = async (length, trim) => {
    const text = (await read(length)).toString('latin1')
    return trim ? text.replace(/ +$/, '') : text.replaceAll('\xa0', UNTRIMMED)
  }
  return reader
}

async function readCases(reader: Reader, file: string): Promise<Value[][]> {
  const { reader: commands, meta } = reader
  // The library takes the padding after a compressed case for the end of the file.
  commands.peekByte = async () => 1
  const pending = (): number | undefined =>
    commands.commandPointer ? commands.commandBuffer.subarray(commands.commandPointer).find(Boolean) : undefined
  const declared: number = meta.header.n_cases
  const cases: Value[][] = []
  const hasMore = async (): Promise<boolean> => {
    const next = pending() ?? (await commands.peek(1)).at(0)
    return next !== undefined && !(meta.header.compressed && next === END_OF_DATA)
  }
  while (declared < 0 ? await hasMore() : cases.length < declared) {
    const values = await reader.readNextRow(true)
    if (cases.push(meta.sysvars.map(({ name }) => values[name])) * meta.sysvars.length > LIMITS.workbookCells)
      throw new Fault('too-large', 'fault.manyCells', { file, limit: LIMITS.workbookCells })
  }
  return cases
}

/** For a file that does not name its encoding: the last of the machine's eight integers, which the library skips. */
function codePageOf(bytes: Buffer): string {
  const at = bytes.indexOf(Buffer.from('07000000030000000400000008000000', 'hex'))
  const page = at < 0 ? 0 : bytes.readInt32LE(at + 44)
  return page === 65_001 ? 'UTF-8' : iconv.encodingExists(`cp${page}`) ? `cp${page}` : 'windows-1252'
}

function isMissing(value: number, missing: Missing): boolean {
  if (value === SYSTEM_MISSING || Number.isNaN(value)) return true
  if (missing === null || typeof missing === 'number') return value === missing
  return Array.isArray(missing)
    ? missing.includes(value)
    : value === missing.value || (value >= missing.min && value <= missing.max)
}

/** A variable whose every value has a label holds those labels; a scale that labels just its ends stays a number. */
export async function openSpss(input: Input, options: ReadingOptions, { isNumber }: Expected): Promise<Source> {
  const { file, size } = input
  if (size > LIMITS.unpackedWorkbookBytes)
    throw new Fault('too-large', 'fault.largeDocument', { file, limit: LIMITS.unpackedWorkbookBytes / 1e6 })
  const bytes = input.read(0, size)
  if (size > 68 && [2, 3].includes(bytes.readInt32BE(64))) throw otherFormat('SPSS (big-endian)', file)
  const reader = readerOf(bytes)
  const cases = await reader
    .open()
    .then(() => (reader.meta.sysvars.length ? readCases(reader, file) : Promise.reject(new Error('No variables'))))
    .catch((error) => {
      throw error instanceof Fault ? error : new Fault('unreadable', 'fault.damagedFile', { file })
    })
  const { meta } = reader
  const encoding: string = options.encoding ?? meta.header.encoding ?? codePageOf(bytes)
  if (!iconv.encodingExists(encoding)) throw new Fault('bad-option', 'fault.unknownEncoding', { encoding })
  const decode = (text: string): string =>
    iconv.decode(Buffer.from(text.replaceAll(UNTRIMMED, '\xa0'), 'latin1'), encoding)

  const names = meta.sysvars.map(({ name }) => decode(name))
  const readers = meta.sysvars.map(({ name, missing, printFormat }, column): ((value: Value) => Cell) => {
    const labels = new Map<Value, string>(meta.getValueLabels(name)?.map(({ val, label }) => [val, decode(label)]))
    const isBlank = (value: Value): boolean =>
      value === null || value === '' || (typeof value === 'number' && isMissing(value, missing))
    const expectsNumber = isNumber?.(names[column])
    const isLabelled =
      expectsNumber === undefined
        ? cases.every((values) => isBlank(values[column]) || labels.has(values[column]))
        : !expectsNumber
    const isDate = DATE_FORMAT.test(printFormat.typestr) || Number(printFormat.type) === YMDHMS_FORMAT
    return (value) => {
      if (value === null || isBlank(value)) return ''
      const label = isLabelled ? labels.get(value) : undefined
      return label || (typeof value === 'string' ? decode(value) : isDate ? { day: EPOCH_DAY + value / 86_400 } : value)
    }
  })
  return listedSource(input, 'spss', names, () =>
    inBatches(cases, (values) => values.map((value, at) => readers[at](value))),
  )
}
