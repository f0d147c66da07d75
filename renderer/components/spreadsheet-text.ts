import { formatExact } from '@shared/format'
import { keptAsText } from '@shared/formula-guard'

export type Cell = string | number | null

function written(cell: Cell): string {
  if (cell === null) return ''
  if (typeof cell === 'number') return Number.isFinite(cell) ? formatExact(cell).replace('−', '-') : ''
  const text = keptAsText(cell)
  return /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** Rows as a spreadsheet pastes them, with the decimal mark that the window shows. */
export function spreadsheetText(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => row.map(written).join('\t')).join('\n')
}
