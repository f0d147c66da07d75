import { deflateSync, inflateSync } from 'node:zlib'
import { z } from 'zod'
import { Fault } from '@shared/fault'
import { LIMITS, type ReadingOptions } from '@shared/reading'
import { breathe, isHeadFull, type Row, type Source } from './source'

const cellSchema = z.union([z.string(), z.number(), z.object({ day: z.number() })])
/** One sheet of a workbook. A project keeps this, deflated, and so nothing of the other sheets but their names. */
const sheetSchema = z.object({
  name: z.string(),
  siblings: z.array(z.string()),
  units: z.array(z.string().nullable()),
  rows: z.array(z.object({ line: z.int(), cells: z.array(cellSchema) })),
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

export function keptSheet(bytes: Buffer, file: string): Sheet {
  try {
    const json = inflateSync(bytes, { maxOutputLength: LIMITS.unpackedWorkbookBytes })
    return sheetSchema.parse(JSON.parse(json.toString()))
  } catch {
    throw new Fault('unreadable', 'fault.damagedFile', { file })
  }
}
