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
const MILLION = 1e6

const POWERS = Float64Array.from({ length: 601 }, (_, at) => Number(`1e${at - 300}`))

function remembering<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => known.get(key) ?? (known.set(key, make(key)).get(key) as Value)
}

/** Formatting is slow, and a million figures of so few `digits` hold only a few thousand different ones. */
function rounding(digits: number, write: (rounded: number) => string): (value: number) => string {
  const most = 10 ** digits
  const written = new Array<(string | undefined)[] | undefined>(POWERS.length)
  return (value) => {
    const power = Math.max(0, Math.min(600, Math.floor(Math.log10(Math.abs(value))) + 301 - digits))
    const whole = Math.round(value / POWERS[power])
    const known = (written[power] ??= new Array(2 * most + 1))
    return (known[whole + most] ??= write(whole * POWERS[power]))
  }
}

function formatValue(value: number, input: Input | undefined): string {
  if (input?.type === 'date') return isoDate(value)
  if (input?.percent) return formatPercent(value, 3)
  const unit = unitOf(input)
  if (Math.abs(value) >= LARGE) return inUnit(formatCompact(value), unit)
  return Number.isInteger(value) && !unit ? formatExact(value) : formatAmount(value, unit)
}

/**
 * Writes “Contract: Monthly (+27 points); Calls: 6 (+14 points)”. One writer serves a whole file, where the `minus` is a
 * hyphen: the older encodings have no other.
 */
export function reasonWriter(
  { target, response, recipe }: Comparison,
  minus = '−',
): (reasons: readonly Reason[]) => string {
  const inputOf = (column: string): Input | undefined => recipe?.inputs.find(({ name }) => name === column)
  const valueWriterOf = remembering((column: string) => {
    const input = inputOf(column)
    const word = (text: string | null): string => t('reason.value', { column, text: text ?? t('whatIf.blank') })
    const figure = (value: number): string => word(formatValue(value, input).replace('−', minus))
    const [ofWord, exact, rounded] = [remembering(word), remembering(figure), rounding(3, figure)]
    return (value: Reason['value']): string => {
      if (typeof value !== 'number') return ofWord(value)
      if (input?.type === 'date') return exact(Math.floor(value))
      return Number.isInteger(value) && Math.abs(value) < LARGE ? exact(value) : rounded(value)
    }
  })
  const targetInput = inputOf(target)
  const inPoints = factsOf(response).isChance || targetInput?.percent
  const writeEffect = rounding(inPoints ? 2 : 3, (effect) => {
    const amount = inPoints
      ? formatNumber(100 * effect)
      : inUnit((Math.abs(effect) < MILLION ? formatNumber : formatCompact)(effect), unitOf(targetInput))
    const signed = effect > 0 ? t('whatIf.plus', { amount }) : amount.replace('−', minus)
    return ` (${inPoints ? t('reason.points', { signed, count: Number(Math.abs(100 * effect).toPrecision(2)) }) : signed})`
  })
  const separator = t('list.separator')
  return (reasons) => {
    let text = ''
    for (const { column, value, effect } of reasons)
      text += (text && separator) + valueWriterOf(column)(value) + writeEffect(effect)
    return text
  }
}
