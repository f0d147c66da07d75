// What a model of a series found, in words.
import { periodNameOf, type Clock, type PeriodName } from './clock'
import type { Comparison, ScoredModel } from './comparison'
import { formatAmount, formatPercent } from './format'
import { unitIn } from './recipe'
import { factsOf } from './responses'
import type { TimeFindings } from './time'
import { t } from './wording'

/** A trend is told over a stretch in which it shows: so many periods make one of these. */
const TREND_OVER: Partial<Record<PeriodName, [count: number, name: PeriodName]>> = {
  hour: [168, 'week'],
  day: [365.25 / 12, 'month'],
  week: [365.25 / 7, 'year'],
  month: [12, 'year'],
  quarter: [4, 'year'],
}

/** "3 weeks". */
export function describePeriods(clock: Clock, count: number): string {
  return t(`time.unit.${periodNameOf(clock)}`, { count })
}

function describeTrend(
  { response, recipe, target }: Comparison,
  clock: Clock,
  slope: number,
  multiplies: boolean,
): string {
  const { link, isChance } = factsOf(response)
  const direction = slope > 0 ? 'up' : 'down'
  if (isChance) return t('time.found.trend.bare', { direction })
  const [count, period] = TREND_OVER[periodNameOf(clock)] ?? [1, periodNameOf(clock)]
  const change = slope * count * (clock.open ? (clock.open.length * clock.size) / 7 : 1)
  const share = Math.abs(Math.expm1(change))
  const size =
    multiplies || link === 'log'
      ? formatPercent(share, share < 0.1 ? 1 : 0)
      : formatAmount(Number(Math.abs(change).toPrecision(2)), recipe ? unitIn(recipe, target) : null)
  return t('time.found.trend', { direction, size, period })
}

function describeDelay(clock: Clock, { column, lag, rate, alsoAtOnce }: TimeFindings['delays'][number]): string {
  const values = { column, also: String(alsoAtOnce), lag: describePeriods(clock, lag) }
  if (!rate) return t('time.found.lag', values)
  const halfLife = Math.log(0.5) / Math.log(rate)
  const half = describePeriods(clock, halfLife < 3 ? Math.round(2 * halfLife) / 2 : Math.round(halfLife))
  return t('time.found.carry', {
    ...values,
    rate,
    half,
    one: describePeriods(clock, 1),
    late: String(lag > 0),
    slow: String(halfLife > 1.25),
  })
}

/** A sentence for each finding. None for a model that does not follow the rows in time. */
export function describeFindings(comparison: Comparison, model: ScoredModel): string[] {
  const { time, target } = comparison
  if (model.kind !== 'flexible' || !model.findings || !time) return []
  const { wanders, trend, multiplies, seasons, delays } = model.findings
  return [
    wanders && t('time.found.level', { target }),
    trend !== null && describeTrend(comparison, time.clock, trend, multiplies),
    seasons.length > 0 && t('time.found.seasons', { seasons: seasons.map((season) => t('time.season', { season })) }),
    ...delays.map((delay) => describeDelay(time.clock, delay)),
    delays.length > 0 && t('time.found.whole', { columns: delays.map(({ column }) => column) }),
  ].filter((sentence) => sentence !== false)
}
