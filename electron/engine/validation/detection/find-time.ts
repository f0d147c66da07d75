// Whether the rows are in time: the target, averaged per moment, is autocorrelated beyond chance along a date,
// or what its strongest columns leave of it is, or it follows another column's past.
import type { RowSplit } from '@shared/split'
import { range, spans, sum } from '../../compute/arrays'
import { normalTest } from '../../compute/distributions'
import { keysOf, totalsBy } from '../../compute/keys'
import { periodNamedBy } from '../../compute/periods'
import { isMostlyOrdered, stepsOf, withSubperiod } from '../../matrix/row-keys'
import { delayChance } from './delays'
import { findSeries } from './find-series'
import { residualsOf } from './residuals'
import type { RowSample } from './row-sample'
import { seasonalScores } from './seasons'

export const BIRTH = /birth|born|\bdob\b|naissance/i
const FEWEST_MOMENTS = 8
/** A few numbers with uneven rows, such as cars' model years, describe the rows more than they date them. */
const FEWEST_UNEVEN = 20
const MOST_DATES = 8
/** A date that is blank more often, such as that of a cancellation, is not when the row happened. */
const MOST_BLANK = 0.2
/** How often independent rows are taken to be in time: by the target's own past, and by each further test. */
const [LEVEL, FURTHER_LEVEL] = [0.02, 0.002]
/** Rows may be sorted for many reasons, so with no date the score must be this high. */
const SURE_SCORE = 4
/** A slow change under noisy rows shows only between long stretches: this many. */
const STRETCHES = 30

interface Clock {
  split: RowSplit
  times: Float64Array
  isDate?: boolean
}

/** The normal score of the lag-one autocorrelation, by von Neumann's ratio. */
function serialScore(values: number[]): number {
  const count = values.length
  const mean = sum(values) / count
  const squares = sum(values.map((value) => (value - mean) ** 2))
  const steps = sum(values.map((value, i) => (i ? (value - values[i - 1]) ** 2 : 0)))
  return squares ? (1 - steps / (2 * squares)) / Math.sqrt((count - 2) / (count * count - 1)) : 0
}

/** The highest of the scores between moments, stretches and seasons, and how many were tried. */
function persistenceAlong({ times, isDate }: Clock, targets: Float64Array): { score: number; tests: number } {
  const isDated = (_: number, row: number): boolean => !Number.isNaN(times[row])
  const [moments, own] = [keysOf(times.filter(isDated)), targets.filter(isDated)]
  const count = moments.sizes.length
  if (count < FEWEST_MOMENTS) return { score: 0, tests: 0 }
  const [totals, mean] = [totalsBy(moments, own), sum(own) / own.length]
  // Scaled so that busy and quiet moments vary alike by chance.
  const deviation = (total: number, rows: number): number => (total - rows * mean) / Math.sqrt(rows)
  const scales = [range(0, count).map((moment) => deviation(totals[moment], moments.sizes[moment]))]
  if (count >= 3 * STRETCHES)
    scales.push(
      spans(count, STRETCHES).map((span) =>
        deviation(sum(totals.subarray(...span)), sum(moments.sizes.subarray(...span))),
      ),
    )
  const days = isDate ? [...new Set(times.filter(isDated).sort())] : []
  const scores = [...scales.map(serialScore), ...seasonalScores(days, scales[0])]
  return { score: Math.max(...scores), tests: scores.length }
}

/** From first row to last, or starting again with each series. Months that start again each year are neither. */
function isInOrder(sample: RowSample, times: Float64Array, own: number[]): boolean {
  const { rises, falls } = stepsOf(times)
  if (!rises || !falls) return true
  if (!isMostlyOrdered(times)) return false
  const series = findSeries(sample, times, own)
  return series.length > 0 && !series.some((column) => periodNamedBy(sample.nameOf(column)))
}

function clocksOf(sample: RowSample): Clock[] {
  const { columns, chunkSizes } = sample.table
  const usable = sample.columns.filter((column) => {
    const { type, missing, name } = columns[column]
    const isTime = type === 'date' || (type === 'number' && periodNamedBy(name))
    return isTime && missing <= MOST_BLANK * sum(chunkSizes) && !BIRTH.test(name)
  })
  const ofType = (type: string): number[] =>
    usable.filter((column) => columns[column].type === type).slice(0, MOST_DATES)
  const clockOf = (column: number): Clock => ({
    split: { kind: 'time', column: sample.nameOf(column) },
    times: sample.read(column),
    isDate: columns[column].type === 'date',
  })
  const numbers = ofType('number')
  const named = (pattern: RegExp): number[] =>
    numbers.filter((column) => pattern.test(periodNamedBy(sample.nameOf(column))?.period ?? ''))
  const ofYears = named(/year/).flatMap((year) =>
    named(/quarter|month|week/).flatMap((part) => {
      const times = withSubperiod(sample.read(year), sample.read(part))
      const split = { ...clockOf(year).split, subperiod: sample.nameOf(part) }
      return Number(columns[part].max) <= 53 && isInOrder(sample, times, [year, part]) ? { split, times } : []
    }),
  )
  const plain = numbers.filter((column) => {
    // A table that is sorted by "Delivery time" or "Year built" is not in time; one with a row for each "Crop year" is.
    const isLong = sample.keysOf(column).sizes.length >= FEWEST_UNEVEN
    const counts = (isLong && periodNamedBy(sample.nameOf(column))?.isPlain) || isRegular(sample, column)
    return counts && isInOrder(sample, sample.read(column), [column])
  })
  return [...ofType('date').map(clockOf), ...ofYears, ...plain.map(clockOf)]
}

/** Whole numbers, each with about as many rows. */
function isRegular(sample: RowSample, column: number): boolean {
  const sizes = sample.keysOf(column).sizes.toSorted()
  return sizes[sizes.length >> 2] === sizes.at(-1) && sample.read(column).every((value) => !(value % 1))
}

/** A period that counts the rows off but does not date them, as weeks do with no year, if the target carries over. */
export function findUndated(sample: RowSample): string | undefined {
  const column = sample.columns.find(
    (own) =>
      sample.table.columns[own].type !== 'date' &&
      periodNamedBy(sample.nameOf(own))?.isPlain &&
      sample.keysOf(own).sizes.length >= FEWEST_UNEVEN &&
      isMostlyOrdered(sample.read(own)),
  )
  return column !== undefined && serialScore([...sample.targets]) > SURE_SCORE ? sample.nameOf(column) : undefined
}

function mostPersistent(clocks: Clock[], values: Float64Array, level: number): Clock | undefined {
  const scored = clocks.map((clock) => ({ ...clock, ...persistenceAlong(clock, values) }))
  const tests = sum(scored.map((clock) => clock.tests))
  return scored
    .filter(({ score }) => score > 0 && ((normalTest(score) ?? 1) / 2) * tests < level)
    .sort((a, b) => b.score - a.score)[0]
}

export function findTime(sample: RowSample): RowSplit | null {
  const clocks = clocksOf(sample)
  if (!clocks.length) return null
  const found =
    mostPersistent(clocks, sample.targets, LEVEL) ??
    mostPersistent(clocks, residualsOf(sample), FURTHER_LEVEL) ??
    clocks.find(({ times }) => delayChance(sample, times) * clocks.length < FURTHER_LEVEL)
  // With nothing else to go by, what the date tells is the one question left.
  const isAlone = sample.columns.every((column) => sample.table.columns[column].type === 'date')
  return (found ?? (isAlone ? clocks[0] : undefined))?.split ?? null
}
