// Settles, for a whole column, what the suffixes of its numbers mean.
import { currencyOf, isSameCurrency, unitKey } from './currencies'
import { DURATION, knownUnit, multiplierOf, SHORT_CLOCK, STATUS, type Unit } from './suffixes'

/** The cells of a column that carry one suffix or currency. */
export interface Suffixed {
  count: number
  sum: number
  max: number
  /** Those that could be nothing but a figure. */
  sure: number
  /** Of times: those that are not a whole hour of the day. */
  offHour: number
}

export interface Scale {
  /** What a number is multiplied by, for each suffix that the column allows. NaN for another currency than its own. */
  factors: ReadonlyMap<string, number>
  unit: string | null
  /** Among percentages, a number above this was typed without its sign. */
  percentsAbove?: number
}

export const NO_SCALE: Scale = { factors: new Map(), unit: null }

export interface ScaleHints {
  name: string
  /** By the header, or by the model that is to take the column. */
  unit: string | null
  /** The column is to hold numbers, whatever its cells. */
  forced: boolean
  /** The mean of training, for a file to predict. */
  typical?: number | null
}

const SAYS_MINUTES = /m:ss|min:s|\b(pace|lap|song|track|call|allure)\b/i
const SAYS_HOURS = /h:mm|hour|heure|stunde|\bhrs?\b|worked|shift|overtime/i
const SAYS_CLOCK = /start|\bend|arriv|depart|départ|open|clos|clock|check|d[ée]but|\bfin\b|of day|[ _](at|in|out)$/i
const SAYS_DURATION = /dur[aé]|dauer|elapsed|worked|spent|length|hours|heures/i
/** Below this share, a unit among bare numbers more likely marks a cell that differs from them. */
const RARE = 0.05

/** 60 if times such as 8:30 are hours and minutes, and 1 if they are minutes and seconds. */
function clockFactor({ sum, count, max }: Suffixed, besideLonger: boolean, { name, typical }: ScaleHints): number {
  if (typical && sum) return Math.abs(typical / (sum / count)) > Math.sqrt(60) ? 60 : 1
  if (SAYS_MINUTES.test(name)) return 1
  return SAYS_HOURS.test(name) || !(besideLonger || max > 24 * 60) ? 60 : 1
}

/** Whether only a guess says what 8:30 is in a column. */
export function isClockGuessed(seen: ReadonlyMap<string, Suffixed>, name: string): boolean {
  const short = seen.get(SHORT_CLOCK)
  if (!short || seen.has(DURATION) || SAYS_MINUTES.test(name) || SAYS_HOURS.test(name)) return false
  return short.max > 24 * 60 || !SAYS_CLOCK.test(name)
}

/** `bare` counts the numbers without a suffix. */
export function scaleOf(seen: ReadonlyMap<string, Suffixed>, bare: number, hints: ScaleHints): Scale {
  if (!seen.size) return NO_SCALE
  const factors = new Map<string, number>()
  const countOf = (suffixes: string[]): number => suffixes.reduce((sum, one) => sum + (seen.get(one)?.count ?? 0), 0)
  const all = [...seen.keys()].sort((a, b) => countOf([b]) - countOf([a]))
  const left = (): string[] => all.filter((suffix) => !factors.has(suffix))

  const currencies = all.flatMap((suffix) => currencyOf(suffix) ?? [])
  const money = currencies.find(({ name }) => name === hints.unit) ?? currencies.at(0)
  for (const own of currencies) {
    const isForeign = !!money && !isSameCurrency(own, money) && !hints.forced
    factors.set(own.name, isForeign ? NaN : own.dimension === money?.dimension ? own.size / money.size : 1)
  }
  const plain = bare + countOf([STATUS, ...factors.keys()])
  const total = plain + countOf(left().filter((suffix) => suffix !== STATUS))
  factors.set(STATUS, 1)
  const areFlags = plain * 2 > total
  for (const suffix of left()) if (areFlags && /^[eprs]$/.test(suffix)) factors.set(suffix, 1)

  const isKelvin = hints.unit === 'K' || /temp|kelvin/i.test(hints.name)
  const multipliers = left().filter((suffix) => multiplierOf(suffix) && !(isKelvin && suffix === 'K'))
  const isMoney = !!money || !!currencyOf(hints.unit ?? '')
  const wasLarge = (hints.typical ?? 0) > 1e4 && !knownUnit(hints.unit ?? '')
  if (isMoney || wasLarge || multipliers.some((suffix) => seen.get(suffix)?.sure)) {
    for (const suffix of multipliers) factors.set(suffix, multiplierOf(suffix) ?? 1)
    factors.set('m', 1e6).set('b', 1e9)
  }

  const times = [DURATION, SHORT_CLOCK].flatMap((suffix) => seen.get(suffix) ?? [])
  // Whole hours of the day are labels, as weekdays are.
  const areDurations = hints.forced || SAYS_DURATION.test(hints.name) || times.some(({ offHour }) => offHour)
  const hasTimes = times.length > 0 && areDurations && countOf([DURATION, SHORT_CLOCK]) > RARE * total
  const amongTimes = hasTimes || left().some((suffix) => knownUnit(suffix)?.name === 'h')
  const unitOf = (suffix: string): Unit =>
    knownUnit(amongTimes && suffix === 'm' ? 'min' : suffix) ?? { name: suffix, dimension: unitKey(suffix), size: 1 }
  if (hasTimes) {
    const short = seen.get(SHORT_CLOCK)
    factors.set(DURATION, 1)
    if (short) factors.set(SHORT_CLOCK, clockFactor(short, seen.has(DURATION), hints))
  }

  const words = left().filter((suffix) => suffix !== DURATION && suffix !== SHORT_CLOCK)
  if (!hasTimes && !words.length) return { factors, unit: money?.name ?? null }
  const wanted = hints.unit === null ? undefined : unitOf(hints.unit)
  // A file to predict that has the model's unit nowhere is in another unit, which the user must be told.
  const fits = (unit: Unit): boolean =>
    unit.dimension === wanted?.dimension && (hints.typical === undefined || unit.size === wanted.size)
  const isWanted = !hasTimes && words.map(unitOf).some(fits)
  const unit = isWanted && wanted ? wanted : unitOf(hasTimes ? 's' : words[0])
  const alike = words.filter((suffix) => unitOf(suffix).dimension === unit.dimension)
  const share = countOf(alike) / total
  const isKnown = typeof unit.dimension === 'number'
  const holds = hasTimes || isWanted || share > (isKnown ? RARE : 0.5)
  // Alone, such a letter is part of a code: 12B, 4 C.
  if (!holds || (!hints.forced && !isKnown && /^[B-JL-UW-Z]$/.test(unit.name)))
    return { factors, unit: money?.name ?? null }
  for (const suffix of alike) factors.set(suffix, unitOf(suffix).size / unit.size)
  return { factors, unit: unit.name.startsWith('/') ? (money?.name ?? '') + unit.name : (money?.name ?? unit.name) }
}

/** Keeps 58.87K the float64 nearest to 58,870, which multiplying alone does not. */
export function scaled(value: number, factor: number): number {
  return factor === 1 ? value : Number((value * factor).toPrecision(15))
}
