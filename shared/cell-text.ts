import { isoDate, type Column } from './dataset'
import { formatNumber, formatPercent } from './format'

type Written = Pick<Column, 'type' | 'percent' | 'min' | 'max'> & { identifier?: boolean }

/** Years and identifiers are not amounts, and take no thousands separator. */
function isLabel({ identifier, min, max }: Written, value: number): boolean {
  return Number.isInteger(value) && (identifier || ((min ?? 0) >= 1500 && (max ?? 0) <= 2300))
}

export function cellText(value: number | string | null | undefined, column: Written, digits = 10): string {
  if (typeof value !== 'number') return value ?? ''
  if (column.type === 'date') return isoDate(value)
  if (column.percent) return formatPercent(Number(value.toPrecision(Math.min(digits, 8))), 20)
  return isLabel(column, value) ? String(value) : formatNumber(value, digits)
}
