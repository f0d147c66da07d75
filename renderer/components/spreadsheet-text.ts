import { keptAsText } from '@shared/formula-guard'

export type Cell = string | number | null

const plainNumber = new Intl.NumberFormat(undefined, { useGrouping: false, maximumSignificantDigits: 15 })

function written(cell: Cell): string {
  if (cell === null) return ''
  if (typeof cell === 'number') return Number.isFinite(cell) ? plainNumber.format(cell).replace('−', '-') : ''
  const text = keptAsText(cell)
  return /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** Rows as a spreadsheet pastes them, with the user's decimal mark. */
export function spreadsheetText(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => row.map(written).join('\t')).join('\n')
}
