import { t } from './wording'
import { dateFormat, numberFormat } from './wording/intl'

/** In the current locale, with a true minus sign. */
function format(value: number, options: Intl.NumberFormatOptions): string {
  return numberFormat({ ...options, signDisplay: 'negative' })
    .format(value)
    .replace('E', 'e')
    .replaceAll('-', '−')
}

/** To a few significant digits, though a whole part is never rounded: 0.0123, 41.2, 27,415. */
export function formatNumber(value: number, significantDigits = 3): string {
  const size = Math.abs(value)
  if (size !== 0 && (size < 1e-5 || size >= 1e15))
    return format(value, { notation: 'scientific', maximumSignificantDigits: significantDigits })
  return size >= 10 ** significantDigits
    ? format(value, { maximumFractionDigits: 0 })
    : format(value, { maximumSignificantDigits: significantDigits })
}

/** A value that the user gave, with all its digits. It may be a year or a code, so they are not grouped. */
export function formatExact(value: number): string {
  return format(value, { useGrouping: false, maximumSignificantDigits: 15 })
}

export function formatFixed(value: number, decimals: number): string {
  return format(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals })
}

/** An R² or an AUC, never rounded up: 0.9996 must not read as perfect. */
export function formatMerit(value: number, decimals = 3): string {
  if (Math.abs(value) >= 1000) return formatNumber(value)
  const roundingMode = value > 0 ? 'floor' : undefined
  return format(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals, roundingMode })
}

/** With the same digits wherever it is written, so that one score never reads as two. */
export function formatAuc(auc: number): string {
  return formatMerit(auc, 3)
}

export function formatPercent(share: number, mostDecimals = 0): string {
  return format(share, { style: 'percent', maximumFractionDigits: mostDecimals })
}

/** A whole percent that claims all or none only when it is so: 374 of 375 is 99%. Under 1%, it has a decimal. */
export function formatRate(share: number): string {
  if (share > 0 && share < 0.01) return share < 0.0005 ? `<${formatPercent(0.001, 1)}` : formatPercent(share, 1)
  return formatPercent(share < 1 ? Math.min(0.99, share) : share)
}

/** A cut-off of cost / gain need not be a whole percent: 25%, 37.5%, 0.25%. */
export function formatThreshold(share: number): string {
  return format(share, { style: 'percent', maximumSignificantDigits: 3 })
}

export function formatAmount(value: number, unit: string | null, significantDigits = 3): string {
  return inUnit(formatNumber(value, significantDigits), unit)
}

export function inUnit(amount: string, unit: string | null): string {
  if (unit === null) return amount
  if (amount.startsWith('−')) return `−${inUnit(amount.slice(1), unit)}`
  return t(/^[$£¥]$/.test(unit) ? 'amount.unitFirst' : 'amount.unitLast', { amount, unit })
}

export function formatPValue(p: number): string {
  const smallest = 0.001
  return p < smallest
    ? t('pValue.below', { p: formatFixed(smallest, 3) })
    : t('pValue.equal', { p: formatFixed(p, p < 0.1 ? 3 : 2) })
}

/** 1.2M, with no digit lost. */
export function formatCompact(value: number): string {
  return format(value, { notation: 'compact', maximumSignificantDigits: 10 })
}

/** A moment in the user's time zone: Jan 5, 2:30 PM. */
export function formatMoment(moment: Date, { withYear = false } = {}): string {
  const year = withYear ? 'numeric' : undefined
  return dateFormat({ year, month: 'short', day: 'numeric', hour: 'numeric', minute: 'numeric' }).format(moment)
}
