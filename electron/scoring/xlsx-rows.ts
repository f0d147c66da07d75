import { t } from '@shared/wording'
import { EXCEL_EPOCH, type Cell, type Source } from '../formats/source'
import { formatWithUnit } from '../formats/xlsx-styles'
import { checkSheetLimit, WorkbookWriter, type SheetCell } from '../formats/xlsx-writer'
import { meaningOf, textOf } from '../reading/cells'
import type { ReadTable } from '../reading/read-table'
import type { RowWriter } from './output'

const WIDTH = { least: 11, most: 40, added: 24 }
/** Excel keeps 15 digits, which would spoil a long identifier. */
const TOO_MANY_DIGITS = /^\s*-?\d{16,}\s*$/

/** One sheet, with each row where it was. `format` shows a prediction. */
export function xlsxRows(
  source: Source,
  { frame, verdict, builder }: ReadTable,
  format: string,
  write: (bytes: Uint8Array) => void,
): RowWriter {
  const width = frame.names.length
  checkSheetLimit('rows', builder.rows + 1)
  const book = new WorkbookWriter(write)
  const { styles } = book
  const widths = frame.names.map(({ length }) => Math.min(WIDTH.most, Math.max(WIDTH.least, length + 2)))
  const sheet = book.sheet(t('scored.sheet'), {
    widths: [...widths, WIDTH.added, WIDTH.added, WIDTH.added, WIDTH.most],
    frozenRows: frame.lastLineAbove <= 1 ? 1 : 0,
  })
  const [heading, figure] = [styles.of('heading'), styles.of('plain', format)]
  const isText = source.about.format === 'delimited'
  let last = 0

  function withUnit(value: number, unit: string | null | undefined): SheetCell {
    if (!unit) return value
    return { value, style: styles.of('plain', unit === '%' ? '0.00%' : formatWithUnit('#,##0.00', unit)) }
  }

  function cellOf(cell: Cell, column: number): SheetCell {
    if (typeof cell === 'number') return withUnit(cell, source.units?.[column])
    if (typeof cell === 'object') {
      const style = styles.of('plain', Number.isInteger(cell.day) ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm')
      // Excel has no dates before 1900, and miscounts its first two months.
      return cell.day + EXCEL_EPOCH > 60 ? { value: cell.day + EXCEL_EPOCH, style } : textOf(cell)
    }
    const plan = verdict.plans.at(column)
    if (plan?.kind !== 'number') return cell
    const meaning = meaningOf(cell)
    if (meaning.kind !== 'number' || meaning.padded || meaning.suffix || TOO_MANY_DIGITS.test(cell)) return cell
    const [own, other] = plan.decimal === '.' ? [meaning.point, meaning.comma] : [meaning.comma, meaning.point]
    return withUnit(Number.isNaN(own) ? other : own, meaning.unit)
  }

  return {
    write({ line, cells }, added, kind) {
      const row: SheetCell[] =
        kind === 'header' ? cells.map((cell) => ({ value: textOf(cell), style: heading })) : cells.map(cellOf)
      row.length = kind === 'other' ? Math.max(width, row.length) : width
      for (const value of added)
        row.push(
          kind === 'header' ? { value, style: heading } : typeof value === 'number' ? { value, style: figure } : value,
        )
      // A line of text is not a row of a sheet, since a cell may hold line breaks.
      sheet.row((last = Math.max(last + 1, isText ? 0 : line + (frame.header ? 0 : 1))), row)
    },
    end() {
      sheet.end()
      book.end()
    },
  }
}
