// What follows a number in a cell: a unit, a multiplier or a status mark. Durations are told apart here too.
import { readNumber, type NumberReading } from './numbers'

export interface Measure extends NumberReading {
  /** As written; or one of the three below. */
  suffix: string
}

/** A flag such as “provisional”, which leaves the figure as it is. */
export const STATUS = '*'
/** A duration, in seconds. */
export const DURATION = '::'
/** Like 8:30, counted in its smaller part: only the column can tell minutes from seconds. */
export const SHORT_CLOCK = ':'

/** Units that can be converted: their spellings, the first being the name, and their size. */
const DIMENSIONS: Record<string, number>[] = [
  {
    'µg|μg|mcg': 1e-6,
    mg: 1e-3,
    'g|gr|gram|gramme': 1,
    'kg|kilo': 1e3,
    't|tonne': 1e6,
    oz: 28.349523125,
    lb: 453.59237,
  },
  {
    mm: 1e-3,
    cm: 1e-2,
    'm|metre|meter|mètre': 1,
    km: 1e3,
    'in|inch|inches': 0.0254,
    'ft|feet': 0.3048,
    'mi|mile': 1609.344,
  },
  { 'm²|m2|sqm|sq m': 1, 'ft²|ft2|sqft|sq ft|sq. ft': 0.09290304, ha: 1e4, 'km²|km2': 1e6, acre: 4046.8564224 },
  { ml: 1e-3, cl: 1e-2, dl: 0.1, 'l|litre|liter': 1, hl: 100, 'm³|m3': 1e3 },
  {
    ms: 1e-3,
    's|sec|second|seconde': 1,
    'min|minute': 60,
    'h|hr|hour|heure': 3600,
    'days|day|jour': 86_400,
    'weeks|week|wk|semaine': 604_800,
  },
  { 'months|month|mois': 1, 'years|year|yr|an': 12 },
  { W: 1, kW: 1e3, MW: 1e6, GW: 1e9 },
  { Wh: 1, kWh: 1e3, MWh: 1e6, GWh: 1e9 },
  { 'kB|Ko': 1e3, 'MB|Mo': 1e6, 'GB|Go': 1e9, TB: 1e12 },
  { 'km/h|kmh|kph': 1, mph: 1.609344, 'm/s': 3.6 },
  ...['°C|ºC|° C', '°F|ºF|° F', '°', '‰', 'kcal', 'kJ', 'hp', 'bhp', 'cc', 'rpm', 'ppm', 'hPa', 'psi', 'dB', 'pcs'].map(
    (spellings) => ({ [spellings]: 1 }),
  ),
]

export interface Unit {
  name: string
  dimension: number | string
  size: number
}

/** One letter is a unit in its own case alone: 5G is no weight, nor 4T. */
const keyOf = (spelling: string): string =>
  spelling.length > 1 || spelling === 'L' ? spelling.toLowerCase() : spelling
const UNITS = new Map<string, Unit>(
  DIMENSIONS.flatMap((units, dimension) =>
    Object.entries(units).flatMap(([spellings, size]) => {
      const all = spellings.split('|')
      return all.map((spelling): [string, Unit] => [keyOf(spelling), { name: all[0], dimension, size }])
    }),
  ),
)

export function knownUnit(text: string): Unit | undefined {
  const key = keyOf(text)
  return UNITS.get(key) ?? (key.length > 2 ? UNITS.get(key.replace(/s$/, '')) : undefined)
}

const MULTIPLIERS: [RegExp, number][] = [
  [/^([kK]|[tT]housand|Tsd)$/, 1e3],
  [/^(M|MM|[mM](n|ln|io|illions?))$/, 1e6],
  [/^(B|[bB](n|ln|illions?)|Mr?ds?|milliards?)$/, 1e9],
  [/^(T|[tT](n|rillions?))$/, 1e12],
]

export function multiplierOf(suffix: string): number | undefined {
  return MULTIPLIERS.find(([pattern]) => pattern.test(suffix))?.[1]
}

export const STARTS_AS_NUMBER = /^[-+−–(]?(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3} |PT?)? ?-?[.,]?\d/u
const SUFFIXED =
  /^(.*?\d(?: ?%)?)(\s?)([\p{L}°‰][\p{L}°²³/.]*(?:100 ?\p{L}+| ?(?:ft|m|[CF]))?[23]?)( ?\p{Sc}| [A-Z]{3})?$/u
const RATE = /^(.*?\d ?\p{Sc}?) ?(\/\p{L}{1,8}[²³23]?)$/u
const MARKED =
  /^(.*?[\d%])(?: ?(?:[*†‡#]{1,3}|\([a-zA-Z]{1,3}\)|\[[a-zA-Z]{1,3}\])|\s(?!cd|cc)[bcdefnpruz]{1,3}|\s[EPR])$/
const CLOCK =
  /^(-)?(?:(\d+)(?: days?,? |\.(?=\d\d:\d\d:)))?(\d{1,5}):([0-5]\d)(?::([0-5]\d))?([.,]\d+)?(?: ?([ap])\.?m\.?)?$/i
const SPELLED =
  /^(?:PT?)?(?:(\d+) ?(?:d|j|days?|jours?)[ ,T]*)?(?:(\d+) ?h(?:rs?|ours?|eures?)?[ ,]*(\d\d$)?)?(?:(\d+) ?m(?:n|ins?|inutes?)?[ ,]*)?(?:(\d+(?:\.\d+)?) ?s(?:ecs?|econde?s?)?)?$/i
const LONGEST = 40

function readDuration(text: string): Measure | null {
  const counted = (value: number, suffix = DURATION): Measure => ({ point: value, comma: value, unit: null, suffix })
  const clock = text.includes(':') ? CLOCK.exec(text) : null
  if (clock) {
    const [, minus, days, first, second, third, fraction, half] = clock
    const sign = minus ? -1 : 1
    const rest = Number(fraction?.replace(',', '.') ?? 0)
    if (!third && !half && !days)
      return counted(sign * (+first * 60 + +second + rest) + 0, fraction ? DURATION : SHORT_CLOCK)
    const hours = half ? (+first % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : +first
    return counted(sign * (((Number(days ?? 0) * 24 + hours) * 60 + +second) * 60 + Number(third ?? 0) + rest) + 0)
  }
  const parts = SPELLED.exec(text)?.slice(1)
  // One part alone is a number with a unit.
  if (!parts || parts.filter(Boolean).length < (text.startsWith('PT') ? 1 : 2)) return null
  return counted([86_400, 3600, 60, 60, 1].reduce((sum, size, at) => sum + size * Number(parts[at] ?? 0), 0))
}

/** Reads 52.1 kg, $58.87K, 123 p, 00:03:12 or 3 rooms. */
export function readMeasure(text: string): Measure | null {
  if (text.length > LONGEST || !STARTS_AS_NUMBER.test(text)) return null
  const duration = readDuration(text)
  if (duration) return duration
  const marked = MARKED.exec(text)
  if (marked) {
    const number = readNumber(marked[1])
    return number && { ...number, suffix: STATUS }
  }
  const rate = RATE.exec(text)
  const price = rate && readNumber(rate[1].trim())
  if (price?.unit) return { ...price, suffix: rate?.[2] ?? '' }
  const bracketed = /^\((.*)\)$/.exec(text)
  const [, digits, space, written, currency = ''] = SUFFIXED.exec(bracketed ? `-${bracketed[1]}` : text) ?? []
  const suffix = written?.replace(/\.$/, '')
  // Letters that touch their digits make a code, unless they are known.
  if (!suffix || !(space || knownUnit(suffix) || multiplierOf(suffix) || /^[bepr]$/.test(suffix))) return null
  const number = /^0\d/.test(digits) ? null : readNumber(digits + currency)
  return number && { ...number, suffix }
}

/** Whether a cell is a figure wherever it stands. 12B may be a seat, and 2020 census a name: their column decides. */
export function isSureMeasure({ suffix, unit, point }: Measure): boolean {
  if (suffix === 'B' || suffix === 'T') return unit !== null || !Number.isInteger(point)
  return [STATUS, DURATION, SHORT_CLOCK].includes(suffix) || !!knownUnit(suffix) || !!multiplierOf(suffix)
}
