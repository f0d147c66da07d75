// What the date alone offers: a trend, and the seasons that its spacing and its span allow.
import {
  daysInPeriod,
  daysOf,
  YEAR,
  firstOfMonth,
  modulo,
  periodOf,
  weekdayOf,
  yearsIn,
  monthsOf,
  monthShareOf,
  type Clock,
} from '@shared/clock'
import type { Season } from '@shared/time'
import { extentOf, range } from '../../compute/arrays'
import type { FrameColumn } from '../../matrix/frame'
import { type DatedRows } from './rows'
import { centred, levelTerm, type Term } from './terms'

/** Few things follow the day of the month, and a spell of a few weeks is easily taken for that. */
const BARS = { trend: 0.5, day: 3, week: 3, month: 8, year: 3 }
/** Each band of harmonics, up to these, is shrunk as one. */
const BANDS = [1, 3, 6, 13, 26]
/** The turns of a season that its broadest wave needs, and that the finer ones do. */
const FEWEST_TURNS = { broad: 1.1, fine: 1.4 }
/** Beyond the last row, a trend fades to 1/e of itself in this many times the rows' span. */
const TREND_LIFE = 2

interface Cycle {
  season: Season
  /** What it is told by. */
  name: 'hour' | 'weekday' | 'weekend' | 'day' | 'month'
  days: number
  /** A share of the cycle; or with `levels`, a code. Blank where it does not apply. */
  phaseOf(day: number): number
  levels: number | null
  /** Its table's steps, and its most harmonics. */
  steps: number
  harmonics: number
}

const hourly = { days: 1, levels: null, steps: 96, harmonics: 12 }
export const CYCLES: Cycle[] = [
  { season: 'day', name: 'hour', ...hourly, phaseOf: (day) => modulo(day, 1) },
  { season: 'week', name: 'weekday', days: 7, levels: 7, steps: 7, harmonics: 0, phaseOf: weekdayOf },
  // A weekend's hours differ from a working day's.
  { season: 'week', name: 'weekend', ...hourly, phaseOf: (day) => (weekdayOf(day) >= 5 ? modulo(day, 1) : NaN) },
  { season: 'month', name: 'day', days: YEAR / 12, levels: null, steps: 62, harmonics: 6, phaseOf: monthShareOf },
  {
    season: 'year',
    name: 'month',
    days: YEAR,
    levels: null,
    steps: 372,
    harmonics: 26,
    phaseOf: (day) => (modulo(monthsOf(day), 12) + monthShareOf(day)) / 12,
  },
]
export const TREND = CYCLES.length
export const FIRST_DRIVER = TREND + 1

/** Each cycle's phase, and then the period. */
export function calendarColumns(clock: Clock, moments: Float64Array): FrameColumn[] {
  const known = new Map<number, number[]>()
  function phasesOf(moment: number): number[] {
    const counted = ((moment - 1) * daysInPeriod(clock)) / clock.size
    // Monthly rows stand for their whole month, whichever of its days they bear.
    const day = clock.unit === 'month' && !clock.days ? firstOfMonth(daysOf(clock, moment)) : daysOf(clock, moment)
    // A count has no leap years, and no months of uneven length.
    const phaseIn = ({ phaseOf, days }: Cycle): number =>
      clock.unit !== 'count' ? phaseOf(day) : days > 7 ? modulo(counted / days, 1) : phaseOf(counted)
    return [...CYCLES.map(phaseIn), periodOf(clock, moment)]
  }
  const columns = range(0, FIRST_DRIVER).map((column) => ({
    values: new Float64Array(moments.length),
    levels: CYCLES[column]?.levels ?? null,
  }))
  moments.forEach((moment, row) => {
    let phases = known.get(moment)
    if (!phases) known.set(moment, (phases = phasesOf(moment)))
    for (let column = 0; column < FIRST_DRIVER; column++) columns[column].values[row] = phases[column]
  })
  return columns
}

function trendTerm(rows: DatedRows, first: number, last: number): Term {
  const span = last - first
  const beyond = [0, 0.1, 0.25, 0.5, 1, 2, 4, 8]
  const points = Float64Array.of(first, ...beyond.map((share) => last + share * span))
  const heights = beyond.map((share) => 1 - TREND_LIFE * Math.expm1(-share / TREND_LIFE))
  const shapes = [Float64Array.of(0, ...heights, 0)]
  return centred(rows, { column: TREND, isCategory: false, points }, [{ shapes, bar: BARS.trend }])
}

function waveTerm(rows: DatedRows, column: number, harmonics: number): Term {
  const { steps, season } = CYCLES[column]
  const points = Float64Array.from(range(0, steps + 1), (step) => step / steps)
  const bands = BANDS.map((top, band) => range((BANDS[band - 1] ?? 0) + 1, Math.min(top, harmonics) + 1))
  const wavesOf = (harmonic: number): Float64Array[] =>
    [Math.cos, Math.sin].map((wave) => Float64Array.of(...points.map((at) => wave(2 * Math.PI * harmonic * at)), 0))
  const groups = bands
    .filter(({ length }) => length)
    .map((band) => ({ shapes: band.flatMap(wavesOf), bar: BARS[season] }))
  return centred(rows, { column, isCategory: false, points }, groups)
}

export function calendarTerms(rows: DatedRows, clock: Clock): Term[] {
  const [first, last] = extentOf(rows.periods)
  if (!(last > first)) return []
  const period = daysInPeriod(clock)
  const seasons = CYCLES.flatMap(({ season, days, levels, harmonics }, column): Term[] => {
    const [perTurn, turns] = [days / period, (YEAR * yearsIn(clock, last - first + 1)) / days]
    // Weeks fall anywhere in a month, and a count of days knows no months.
    const isBlurred = season === 'month' && ((period > 1 && !clock.days) || clock.unit === 'count')
    if (!(perTurn > 1.99 && turns >= FEWEST_TURNS.broad) || isBlurred) return []
    if (levels) return levelTerm(rows, column, BARS[season])
    return [waveTerm(rows, column, turns < FEWEST_TURNS.fine ? 1 : Math.min(harmonics, Math.floor(perTurn / 2 + 0.01)))]
  })
  return [trendTerm(rows, first, last), ...seasons]
}
