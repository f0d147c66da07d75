// The columns that may say when each row happened.
import { withSubperiod } from '@shared/part-of-year'
import type { RowSplit } from '@shared/split'
import { sum } from '../../compute/arrays'
import { besidesPeriod, periodNamedBy, wordsOf } from '../../compute/periods'
import { isMostlyOrdered, stepsOf } from '../../matrix/row-keys'
import { findSeries } from './find-series'
import { openingOf } from './opening'
import type { RowSample } from './row-sample'

export const BIRTH = /birth|born|\bdob\b|naissance/i
/** The date of a customer's last order, or of a cancellation, follows from what became of them. */
const AFTERMATH = /^(last|latest|derni[eè]re?|cancel.*|churn.*|terminat.*|exit|expir.*|résili.*)$/
const MOST_DATES = 8
export const MOST_PARTS = 53
/** A few numbers with uneven rows, such as cars' model years, describe the rows more than they date them. */
export const FEWEST_UNEVEN = 20
/** A date that is blank more often, such as that of a cancellation, is not when the row happened. */
const MOST_BLANK = 0.2
/** A first or last date stands for "none" if it has so many times the rows of any other. */
const PLACEHOLDER_TIMES = 10
/** Periods that are counted off differ by 1 this often, even as codes of quarters. */
const COUNTED_OFF = 0.7

export interface RowClock {
  split: RowSplit
  times: Float64Array
  isDate?: boolean
}

function hasOwnSeries(sample: RowSample, times: Float64Array, own: number[]): boolean {
  const series = findSeries(sample, times, own)
  return series.length > 0 && !series.some((column) => periodNamedBy(sample.nameOf(column)))
}

/** From first row to last, or starting again with each series. Months that start again each year are neither. */
function isInOrder(sample: RowSample, times: Float64Array, own: number[]): boolean {
  const { rises, falls } = stepsOf(times)
  return !rises || !falls || (isMostlyOrdered(times) && hasOwnSeries(sample, times, own))
}

/** Whole numbers, each with about as many rows. */
function isRegular(sample: RowSample, column: number): boolean {
  const sizes = sample.keysOf(column).sizes.toSorted()
  return sizes[sizes.length >> 2] === sizes.at(-1) && sample.read(column).every((value) => !(value % 1))
}

/** One period after another, each once or once for each series. The order of such rows does not matter. */
function isCountedOff(sample: RowSample, column: number): boolean {
  const times = sample.read(column)
  const values = [...new Set(times.toSorted())]
  const steps = values.filter((value, at) => value - values[at - 1] === 1).length
  const isOnce = values.length === sample.rows
  return steps >= COUNTED_OFF * (values.length - 1) && (isOnce || hasOwnSeries(sample, times, [column]))
}

/** For those who have not left: the last date, such as 9999-12-31 or today's; or one long before the rest. */
function hasPlaceholder(sample: RowSample, column: number): boolean {
  const days = [...new Set(sample.read(column).filter(Number.isFinite).sort())]
  const sizes = sample.keysOf(column).sizes.subarray(0, days.length)
  const [most, next = 0] = sizes.toSorted().reverse()
  const isFar = days[1] - days[0] > days[days.length - 1] - days[1]
  const isAtEnd = sizes.at(-1) === most || (sizes[0] === most && isFar)
  return isAtEnd && most > Math.max(MOST_BLANK * sample.rows, PLACEHOLDER_TIMES * next)
}

function isAftermath(sample: RowSample, column: number): boolean {
  return wordsOf(sample.nameOf(column)).some((word) => AFTERMATH.test(word)) && !isMostlyOrdered(sample.read(column))
}

export function findClocks(sample: RowSample): RowClock[] {
  const { columns, chunkSizes } = sample.table
  const usable = sample.columns.filter((column) => {
    const { type, missing, name } = columns[column]
    const isTime = type === 'date' || (type === 'number' && periodNamedBy(name))
    return isTime && missing <= MOST_BLANK * sum(chunkSizes) && !BIRTH.test(name)
  })
  const ofType = (type: string): number[] =>
    usable.filter((column) => columns[column].type === type).slice(0, MOST_DATES)
  const clockOf = (column: number): RowClock => ({
    split: { kind: 'time', column: sample.nameOf(column) },
    times: sample.read(column),
    isDate: columns[column].type === 'date',
  })
  const numbers = ofType('number')
  const named = (pattern: RegExp): number[] =>
    numbers.filter((column) => pattern.test(periodNamedBy(sample.nameOf(column))?.period ?? ''))
  const parts = named(/quarter|month|week/).filter((part) => Number(columns[part].max) <= MOST_PARTS)
  const ofYears = named(/year/).flatMap((year) =>
    parts.flatMap((part) => {
      const opening = openingOf(sample.read(year), sample.read(part))
      const times = withSubperiod(sample.read(year), sample.read(part), opening)
      const split = { ...clockOf(year).split, subperiod: sample.nameOf(part), ...(opening && { opening }) }
      // "Year sold" and "Month sold" make a date, in any order. "Year built" and "Month sold" do not.
      const isOneDate = besidesPeriod(sample.nameOf(year)) === besidesPeriod(sample.nameOf(part))
      return (isOneDate && !isAftermath(sample, year)) || isInOrder(sample, times, [year, part]) ? { split, times } : []
    }),
  )
  const plain = numbers.filter((column) => {
    // A table that is sorted by "Delivery time" or "Year built" is not in time; one with a row for each "Crop year" is.
    const isPlain = periodNamedBy(sample.nameOf(column))?.isPlain
    const [isLong, isEven] = [sample.keysOf(column).sizes.length >= FEWEST_UNEVEN, isRegular(sample, column)]
    if (isPlain && isEven && isCountedOff(sample, column)) return true
    return ((isLong && isPlain) || isEven) && isInOrder(sample, sample.read(column), [column])
  })
  const dates = ofType('date').filter((column) => !hasPlaceholder(sample, column) && !isAftermath(sample, column))
  return [...dates.map(clockOf), ...ofYears, ...plain.map(clockOf)]
}
