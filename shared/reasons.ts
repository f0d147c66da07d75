// A row's main reasons, in words.
import type { Comparison } from './comparison'
import { isoDate, unitOf } from './dataset'
import { formatAmount, formatCompact, formatExact, formatNumber, formatPercent, inUnit } from './format'
import type { Reason } from './prediction'
import type { Input } from './recipe'
import { factsOf } from './responses'
import { t } from './wording'

/** Below this, a whole number may be a year or a count, and keeps every digit. */
const LARGE = 10_000

function toDigits(value: number, digits: number): number {
  const step = 10 ** (Math.floor(Math.log10(Math.abs(value))) + 1 - digits)
  return Math.round(value / step) * step || 0
}

/** Formatting is slow, and a million rounded figures hold only a few thousand different ones. */
function remembering<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => known.get(key) ?? (known.set(key, make(key)).get(key) as Value)
}

function formatShort(value: number, unit: string | null): string {
  const format =
    Math.abs(value) >= LARGE ? formatCompact : Number.isInteger(value) && !unit ? formatExact : formatNumber
  return inUnit(format(value), unit)
}

function valueWriter(column: string, input: Input | undefined): (value: Reason['value']) => string {
  const isDate = input?.type === 'date'
  const write = remembering((value: Reason['value']) => {
    if (typeof value !== 'number') return t('reason.value', { column, text: value ?? t('whatIf.blank') })
    const text = isDate ? isoDate(value) : input?.percent ? formatPercent(value, 3) : formatShort(value, unitOf(input))
    return t('reason.value', { column, text })
  })
  return (value) => {
    if (typeof value !== 'number') return write(value)
    const isExact = isDate || (Number.isInteger(value) && Math.abs(value) < LARGE)
    return write(isExact ? Math.floor(value) : toDigits(value, 3))
  }
}

/** Writes “Contract: Monthly (+27 points); Calls: 6 (+14 points)”. One writer serves a whole file. */
export function reasonWriter({ target, response, recipe }: Comparison): (reasons: readonly Reason[]) => string {
  const inputOf = (column: string): Input | undefined => recipe?.inputs.find(({ name }) => name === column)
  const targetInput = inputOf(target)
  const inPoints = factsOf(response).isChance || targetInput?.percent
  const valueOf = remembering((column: string) => valueWriter(column, inputOf(column)))
  const effectOf = remembering((effect: number) => {
    const amount = inPoints ? formatNumber(100 * effect) : formatAmount(effect, unitOf(targetInput))
    const signed = effect > 0 ? t('whatIf.plus', { amount }) : amount
    return ` (${inPoints ? t('reason.points', { signed, count: Math.abs(100 * effect) }) : signed})`
  })
  const separator = t('list.separator')
  return (reasons) => {
    let text = ''
    for (const { column, value, effect } of reasons)
      text += (text && separator) + valueOf(column)(value) + effectOf(toDigits(effect, inPoints ? 2 : 3))
    return text
  }
}
