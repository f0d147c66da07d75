import { Readable } from 'node:stream'
import { createDeflate, inflateSync } from 'node:zlib'
import { z } from 'zod'
import { Fault } from '@shared/fault'
import { LIMITS, type ReadingOptions } from '@shared/reading'
import { meaningOf } from '../reading/cells'
import { yieldToEventLoop, isHeadFull, type Cell, type Expected, type Row, type Source } from './source'

/** By hand, since a schema for each of millions of cells takes longer than reading them. */
const isCell = (cell: unknown): boolean =>
  typeof cell === 'string' || Number.isFinite(typeof cell === 'object' && cell && 'day' in cell ? cell.day : cell)
/** One sheet of a workbook. A project keeps this, deflated, and so nothing of the other sheets but their names. */
const sheetSchema = z.object({
  name: z.string(),
  siblings: z.array(z.string()),
  units: z.array(z.string().nullable()),
  rows: z.array(
    z.object({
      line: z.int(),
      cells: z.custom<Cell[]>((cells) => Array.isArray(cells) && cells.every(isCell)),
      hidden: z.boolean().optional(),
      spans: z.array(z.tuple([z.int().nonnegative(), z.int().nonnegative()])).optional(),
    }),
  ),
})
export type Sheet = z.infer<typeof sheetSchema>

const MOST_KEPT_CELLS = 5_000_000
const PIECE_CELLS = 8192
/** More than a head holds. */
const ROWS_TO_JUDGE = 500

/** In pieces, which another thread deflates while the rows are read. */
function* asJson({ rows, ...others }: Sheet, pieceRows: number): Generator<string> {
  yield `${JSON.stringify(others).slice(0, -1)},"rows":[`
  for (let at = 0; at < rows.length; at += pieceRows)
    yield (at ? ',' : '') + JSON.stringify(rows.slice(at, at + pieceRows)).slice(1, -1)
  yield ']}'
}

export function sheetSource(sheet: Sheet, { headerRow = 0 }: ReadingOptions): Source {
  const { rows } = sheet
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0)
  const pieceRows = Math.ceil(PIECE_CELLS / Math.max(1, width))
  const head: Row[] = []
  for (const row of rows) if (isHeadFull(head.push(row), (head.length - headerRow) * width, headerRow)) break
  return {
    about: { format: 'workbook', sheets: sheet.siblings, sheet: sheet.name, separator: null, encoding: null },
    head,
    width,
    units: sheet.units,
    async feed(sink, report) {
      for (const [done, row] of rows.entries()) {
        sink.add(row)
        if (done % Math.ceil(pieceRows / 2)) continue
        report(done / rows.length)
        await yieldToEventLoop()
      }
    },
    async copy() {
      if (rows.length * width > MOST_KEPT_CELLS) return undefined
      const deflated = Readable.from(asJson(sheet, pieceRows)).pipe(createDeflate({ level: 1, chunkSize: 1 << 20 }))
      const bytes = Buffer.concat(await deflated.toArray())
      return bytes.length <= LIMITS.keptSourceBytes ? bytes : undefined
    },
  }
}

/** From 0, for an empty sheet, to 3 for one that surely holds a table. A cover page scores less. */
function tableLikeness({ rows }: Sheet): number {
  const wide = rows.slice(0, 100).filter(({ cells }) => cells.filter((cell) => cell !== '').length > 1)
  const numbers = wide.map(({ cells }) =>
    [...cells.slice(0, 100).keys()].filter((at) => meaningOf(cells[at]).kind === 'number'),
  )
  const isColumn = ({ length }: number[]): boolean => length >= Math.max(2, wide.length / 2)
  if (![...Map.groupBy(numbers.flat(), Number).values()].some(isColumn))
    return wide.length > 1 ? 1 : rows.length > 1 ? 0.5 : 0
  // A short list of labels and figures has no header.
  return wide.length >= 8 || wide[0].cells.length > 2 || !numbers[0].length ? 3 : 2
}

interface Book {
  file: string
  names: string[]
  /** May stop once it has `enoughRows`. */
  sheetOf(name: string, enoughRows?: number): Sheet | Promise<Sheet>
  isHidden?(index: number): boolean
}

/** The sheet that the user chose, or else the first that holds a table. */
export async function chooseSheet(
  { file, names, sheetOf, isHidden }: Book,
  options: ReadingOptions,
  { suits }: Expected,
): Promise<Source> {
  if (options.sheet !== undefined) {
    const wanted = options.sheet
    const alike = names.find((name) => name.trim().toLowerCase() === wanted.trim().toLowerCase())
    const name = names.includes(wanted) ? wanted : (alike ?? names[Number(wanted) - 1])
    if (name === undefined) throw new Fault('bad-option', 'fault.unknownSheet', { file, sheet: wanted, sheets: names })
    return sheetSource(await sheetOf(name), options)
  }
  if (!names.length) throw new Fault('no-data', 'fault.emptyFile', { file })
  if (names.length === 1) return sheetSource(await sheetOf(names[0]), options)

  async function bestBy(enoughRows: number): Promise<{ name: string; isSuited: boolean }> {
    let best = { name: names[0], score: -Infinity, isSuited: false }
    for (const [index, name] of names.entries()) {
      const sheet = await sheetOf(name, enoughRows)
      const isSuited = suits?.(sheetSource(sheet, options)) ?? true
      const score = tableLikeness(sheet) - (isHidden?.(index) ? 1.25 : 0) - (isSuited ? 0 : 5)
      if (score > best.score) best = { name, score, isSuited }
      if (score === 3) break
    }
    return best
  }
  const likely = await bestBy(ROWS_TO_JUDGE + (options.headerRow ?? 0))
  // A header may need its merged cells in order to suit, and those are listed at the end of a sheet.
  const { name } = likely.isSuited ? likely : await bestBy(Infinity)
  return sheetSource(await sheetOf(name), options)
}

export function keptSheet(bytes: Buffer, file: string): Sheet {
  try {
    const json = inflateSync(bytes, { maxOutputLength: LIMITS.unpackedWorkbookBytes })
    return sheetSchema.parse(JSON.parse(json.toString()))
  } catch {
    throw new Fault('unreadable', 'fault.damagedFile', { file })
  }
}
