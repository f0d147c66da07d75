// How a column's values, and an effect on the target, are written.
import { withUnit } from '../charts/parts'
import type { Comparison, ScoredModel } from '../comparison'
import { isoDate, unitOf, type Column } from '../dataset'
import { formatAmount, formatCompact, formatExact, formatNumber, formatPercent } from '../format'
import { t } from '../wording'
import { chanceGauge } from './chance'
import type { ModelEffects } from './effect-tables'

export type ColumnFacts = Pick<Column, 'type' | 'unit' | 'percent'>

const DAYS_IN_YEAR = 365.25
const COMPACT_FROM = 1e4
/** A target that varies by this much has its effects marked as 1.2M. */
const COMPACT_EFFECTS_FROM = 2e5

/** The largest of 1, 2 or 5 times a power of ten that is not above `size`. */
function roundStep(size: number): number {
  const power = Math.floor(Math.log10(size || 1))
  return [5, 2, 1].map((digit) => Number(`${digit}e${power}`)).find((step) => step <= size) ?? 10 ** power
}

function roundTo(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toPrecision(15)) || 0
}

/** Round values between two ends: at most `most`, and about half as many at least. */
export function ticksBetween(low: number, high: number, most: number, leastStep = 0): number[] {
  const step = Math.max(leastStep, roundStep((2.5 * (high - low)) / most))
  const first = Math.ceil(low / step)
  const ticks = Array.from({ length: Math.floor(high / step) - first + 1 }, (_, at) =>
    roundTo((first + at) * step, step),
  )
  return ticks.length > 1 ? ticks : [low, high]
}

/** A number column, between the ends that a chart shows. */
export interface Ruler {
  low: number
  high: number
  unit: string | null
  isDate: boolean
  ticks: number[]
  /** A value near this one, with no more digits than a reader wants. */
  round(value: number): number
  /** In a sentence, and under a tick. */
  write(value: number): string
  mark(value: number): string
  /** A round difference, small beside the range. */
  step: { size: number; text: string }
}

export function rulerOf(low: number, high: number, facts: ColumnFacts | undefined, values?: number[]): Ruler {
  const [isDate, unit] = [facts?.type === 'date', unitOf(facts)]
  const width = high - low
  const isWhole = isDate || (values ? values.every(Number.isInteger) : width > 5 && [low, high].every(Number.isInteger))
  const least = isWhole ? 1 : 0
  const areYears = !unit && isWhole && low >= 1000 && high < 2200
  const powerBelow = (size: number): number => Math.max(least, Number(`1e${Math.floor(Math.log10(size || 1))}`))
  const plain = (value: number, own: string | null): string =>
    facts?.percent ? formatPercent(value, 4) : formatAmount(value, own, 8)
  const write = (value: number, own = unit): string =>
    isDate ? isoDate(value) : areYears ? formatExact(value) : plain(value, own)
  const size = isDate && width > 2 * DAYS_IN_YEAR ? DAYS_IN_YEAR : powerBelow(width / 2)
  const round = (value: number): number =>
    values?.reduce((a, b) => (Math.abs(b - value) < Math.abs(a - value) ? b : a)) ??
    roundTo(value, powerBelow(width / 25))
  const isLarge = !isDate && Math.max(-low, high) >= COMPACT_FROM
  return {
    low,
    high,
    unit,
    isDate,
    ticks: values && values.length <= 5 ? values : ticksBetween(low, high, isDate ? 4 : 7, least),
    round,
    write: (value) => write(value),
    mark: (value) => (isLarge ? formatCompact(value) : write(value, null)),
    step: {
      size,
      text: !isDate ? plain(size, unit) : size === DAYS_IN_YEAR ? t('driver.year') : t('driver.days', { count: size }),
    },
  }
}

/** Puts effects in the target's units: amounts, per cent where they multiply, or percentage points of a chance. */
export interface Gauge {
  link: ModelEffects['link']
  /** What these units are, in a sentence. */
  caption: string
  /** The same, as the name of an axis. */
  axis: string
  /** An effect, against the average. */
  show(effect: number): number
  /** How far the target moves between two effects. */
  change(from: number, to: number): number
  /** A change without its sign, in a sentence; and a shown effect with its sign, on a chart. */
  write(change: number): string
  mark(shown: number): string
}

const twoDigits = (value: number): number => Number(Math.abs(value).toPrecision(2))

export function gaugeOf(
  { target, response, targetSd }: Pick<Comparison, 'target' | 'response' | 'targetSd'>,
  { bands }: Pick<ScoredModel, 'bands'>,
  link: Gauge['link'],
  facts: ColumnFacts | undefined,
  ownVariance = 0,
): Gauge {
  const signed =
    (write: (size: number) => string) =>
    (shown: number): string =>
      (shown > 0 ? '+' : shown < 0 ? '−' : '') + write(Math.abs(Number(shown.toPrecision(shown % 5 ? 2 : 3))))
  const percent = (size: number): string => formatPercent(size, 6)
  const axis = t('driver.axis', { target })
  const pointsAxis = t('driver.axis.points', { target })
  if (link === 'log')
    return {
      link,
      axis,
      caption: t('driver.caption.log', { target }),
      show: Math.expm1,
      change: (from, to) => Math.expm1(to - from),
      write: (change) => percent(twoDigits(change)),
      mark: signed(percent),
    }
  const points = (change: number): string =>
    t('driver.points', { count: twoDigits(100 * change), size: formatNumber(twoDigits(100 * change)) })
  const inPoints = signed((size) => formatNumber(100 * size))
  if (response.kind === 'yes-no') {
    const { rate, show } = chanceGauge(bands ?? [], ownVariance)
    const caption = t('driver.caption.logit', { target, positive: response.positive, rate: percent(twoDigits(rate)) })
    return {
      link,
      axis: pointsAxis,
      caption,
      show,
      change: (from, to) => show(to) - show(from),
      write: points,
      mark: inPoints,
    }
  }
  const plain = { link, show: (effect: number) => effect, change: (from: number, to: number) => to - from }
  if (facts?.percent)
    return {
      ...plain,
      axis: pointsAxis,
      caption: t('driver.caption.points', { target }),
      write: points,
      mark: inPoints,
    }
  return {
    ...plain,
    axis: withUnit(axis, unitOf(facts)),
    caption: t('driver.caption', { target }),
    write: (change) => formatAmount(twoDigits(change), unitOf(facts)),
    mark: signed(targetSd >= COMPACT_EFFECTS_FROM ? formatCompact : formatNumber),
  }
}
