import { deflateSync, inflateSync } from 'node:zlib'
import { z } from 'zod'
import { Fault } from '@shared/fault'
import { LIMITS, type ReadingOptions } from '@shared/reading'
import { meaningOf } from '../reading/cells'
import { breathe, isHeadFull, type Expected, type Row, type Source } from './source'

const cellSchema = z.union([z.string(), z.number(), z.object({ day: z.number() })])
/** One sheet of a workbook. A project keeps this, deflated, and so nothing of the other sheets but their names. */
const sheetSchema = z.object({
  name: z.string(),
  siblings: z.array(z.string()),
  units: z.array(z.string().nullable()),
  rows: z.array(
    z.object({
      line: z.int(),
      cells: z.array(cellSchema),
      hidden: z.boolean().optional(),
      spans: z.array(z.tuple([z.int().nonnegative(), z.int().nonnegative()])).optional(),
    }),
  ),
})
export type Sheet = z.infer<typeof sheetSchema>

const MOST_KEPT_CELLS = 5_000_000

export function sheetSource(sheet: Sheet, { headerRow = 0 }: ReadingOptions): Source {
  const { rows } = sheet
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0)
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
        if (done % 2048) continue
        report(done / rows.length)
        await breathe()
      }
    },
    copy() {
      if (rows.length * width > MOST_KEPT_CELLS) return undefined
      const bytes = deflateSync(JSON.stringify(sheet), { level: 1 })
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
  sheetOf(name: string): Sheet
  isHidden?(index: number): boolean
}

/** The sheet that the user chose, or else the first that holds a table. */
export function chooseSheet(
  { file, names, sheetOf, isHidden }: Book,
  options: ReadingOptions,
  { suits }: Expected,
): Source {
  if (options.sheet !== undefined) {
    const wanted = options.sheet
    const alike = names.find((name) => name.trim().toLowerCase() === wanted.trim().toLowerCase())
    const name = names.includes(wanted) ? wanted : (alike ?? names[Number(wanted) - 1])
    if (name === undefined) throw new Fault('bad-option', 'fault.unknownSheet', { file, sheet: wanted, sheets: names })
    return sheetSource(sheetOf(name), options)
  }
  let best: { source: Source; score: number } | undefined
  for (const [index, name] of names.entries()) {
    const sheet = sheetOf(name)
    const source = sheetSource(sheet, options)
    const score = tableLikeness(sheet) - (isHidden?.(index) ? 1.25 : 0) - ((suits?.(source) ?? true) ? 0 : 5)
    if (!best || score > best.score) best = { source, score }
    if (score === 3) break
  }
  if (!best) throw new Fault('no-data', 'fault.emptyFile', { file })
  return best.source
}

export function keptSheet(bytes: Buffer, file: string): Sheet {
  try {
    const json = inflateSync(bytes, { maxOutputLength: LIMITS.unpackedWorkbookBytes })
    return sheetSchema.parse(JSON.parse(json.toString()))
  } catch {
    throw new Fault('unreadable', 'fault.damagedFile', { file })
  }
}
