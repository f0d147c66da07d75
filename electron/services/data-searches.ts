import { basename } from 'node:path'
import type { CodeCount } from '@shared/calls/data'
import type { ReportShare } from '@shared/progress'
import type { ReadingOptions } from '@shared/reading'
import { fileInput } from '../formats/input'
import { openSource } from '../formats/open'
import { headerLineOf } from '../scoring/columns'
import { openTable, type TableRef } from '../storage/table'

/** The line of a file that holds most of these column names, if any holds one. */
export async function findHeader(request: {
  source: string
  options: ReadingOptions
  names: string[]
}): Promise<number | undefined> {
  const input = fileInput(request.source, basename(request.source))
  try {
    const source = await openSource(input, request.options)
    return source.strict ? undefined : headerLineOf(source, request.names)
  } finally {
    input.close()
  }
}

/** The file's number columns that hold a value. */
export function findCode({ ref, value }: { ref: TableRef; value: number }, report: ReportShare): CodeCount[] {
  report(0)
  const table = openTable(ref)
  try {
    return table.columns.flatMap(({ name, type, min, max, madeFrom }, place) => {
      if (type !== 'number' || madeFrom || value < (min ?? Infinity) || value > (max ?? -Infinity)) return []
      report(place / table.columns.length)
      let [count, low, high] = [0, Infinity, -Infinity]
      for (const chunk of table.chunkSizes.keys())
        for (const cell of table.read(place, chunk))
          if (cell === value) count++
          else if (!Number.isNaN(cell)) [low, high] = [Math.min(low, cell), Math.max(high, cell)]
      const standsApart = Math.max(low - value, value - high) > (high - low) / 10
      return count ? [{ name, count, standsApart }] : []
    })
  } finally {
    table.close()
  }
}
