import type { Scoring } from '@shared/prediction'
import { totalsHeadings } from '@shared/scoring-words'
import { t } from '@shared/wording'
import { figureFormat } from '../exports/figure-format'
import { EXCEL_EPOCH, type Cell, type Source } from '../formats/source'
import { formatWithUnit } from '../formats/xlsx-styles'
import { checkSheetLimit, WorkbookWriter, type SheetCell } from '../formats/xlsx-writer'
import type { Predictor } from '../prediction/predictor'
import { meaningOf, textOf } from '../reading/cells'
import type { ReadTable } from '../reading/read-table'
import type { AddedColumns, RowWriter } from './output'

const WIDTH = { least: 11, most: 40, added: 24, reasons: 100 }
/** Excel keeps 15 digits, which would spoil a long identifier. */
const TOO_MANY_DIGITS = /^\s*-?\d{16,}\s*$/

interface Scored {
  source: Source
  table: ReadTable
  predictor: Predictor
  added: AddedColumns
  /** Asked once every row is written. */
  totals(): Scoring['totals']
}

function addTotals(
  book: WorkbookWriter,
  { column, levels }: NonNullable<Scoring['totals']>,
  predictor: Predictor,
): void {
  const { comparison, level: share, range } = predictor
  const headings = totalsHeadings(column, comparison, share)
  const sheet = book.sheet(t('totals.sheet'), { widths: headings.map(() => WIDTH.added), frozenRows: 1 })
  const [heading, figure] = [
    book.styles.of('heading'),
    book.styles.of('plain', range ? figureFormat(predictor) : '#,##0.0'),
  ]
  sheet.row(
    1,
    headings.map((value) => ({ value, style: heading })),
  )
  levels.forEach(({ level, rows, value, low, high }, at) => {
    const figures = (range ? [value, low, high] : [value]).map((own) => ({ value: own, style: figure }))
    sheet.row(at + 2, [level ?? t('whatIf.blank'), rows, ...figures])
  })
  sheet.end()
}

/** One sheet, with each row where it was, and another for any totals. */
export function xlsxRows(
  { source, table, predictor, added: { headings }, totals }: Scored,
  write: (bytes: Uint8Array) => void,
): RowWriter {
  const { frame, verdict, builder } = table
  const width = frame.names.length
  checkSheetLimit('rows', builder.rows + 1)
  const book = new WorkbookWriter(write)
  const { styles } = book
  const widths = frame.names.map(({ length }) => Math.min(WIDTH.most, Math.max(WIDTH.least, length + 2)))
  const sheet = book.sheet(t('scored.sheet'), {
    widths: [
      ...widths,
      ...headings.map((name) => (name.startsWith(t('scored.reasons')) ? WIDTH.reasons : WIDTH.added)),
    ],
    frozenRows: frame.lastLineAbove <= 1 ? 1 : 0,
  })
  const [heading, figure] = [styles.of('heading'), styles.of('plain', figureFormat(predictor))]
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
      const byLevel = totals()
      if (byLevel) addTotals(book, byLevel, predictor)
      book.end()
    },
  }
}
