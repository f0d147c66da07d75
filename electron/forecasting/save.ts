import { forecastTable, type Forecast } from '@shared/time-views/forecast'
import { formatExact } from '@shared/format'
import { periodCell } from '@shared/time-views/periods'
import { t } from '@shared/wording'
import { figureFormat } from '../exports/figure-format'
import { EXCEL_EPOCH } from '../formats/source'
import { WorkbookWriter, type SheetCell } from '../formats/xlsx-writer'
import type { Predictor } from '../prediction/predictor'
import { csvRows } from '../scoring/csv-rows'

const COLUMN_WIDTH = 20

/** A row for each series and period, as a file's bytes. */
export function forecastFile(forecast: Forecast, predictor: Predictor, format: 'xlsx' | 'csv'): Uint8Array {
  const { next, drivers } = forecast
  const pieces: Uint8Array[] = []
  const write = (bytes: Uint8Array): void => void pieces.push(bytes)
  const [headings, ...rows] = forecastTable(forecast, predictor.comparison, predictor.level, (start) =>
    periodCell(next, start),
  )
  const names = headings.map(String)
  if (format === 'csv') {
    const decimal = formatExact(0.5).includes(',') ? ',' : '.'
    const writer = csvRows(
      { about: { separator: null, encoding: null } },
      { frame: { names }, verdict: { decimal } },
      false,
      write,
    )
    for (const [line, row] of [headings, ...rows].entries())
      writer.write({ line, cells: row.map((cell) => cell ?? '') }, [], 'data')
    writer.end()
    return Buffer.concat(pieces)
  }
  const book = new WorkbookWriter(write)
  const sheet = book.sheet(t('predict.tab.next'), { widths: names.map(() => COLUMN_WIDTH), frozenRows: 1 })
  const date = book.styles.of('plain', next.starts.every(Number.isInteger) ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm')
  const figure = book.styles.of('plain', figureFormat(predictor))
  sheet.row(
    1,
    names.map((value) => ({ value, style: book.styles.of('heading') })),
  )
  rows.forEach((row, at) => {
    const cells = row.map((value, column): SheetCell => {
      if (!column && next.kind === 'date')
        return { value: next.starts[at % next.starts.length] + EXCEL_EPOCH, style: date }
      return typeof value === 'number' && column < row.length - drivers.length ? { value, style: figure } : value
    })
    sheet.row(at + 2, cells)
  })
  sheet.end()
  book.end()
  return Buffer.concat(pieces)
}
