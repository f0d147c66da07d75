/** A text that is a date, in days since 1970. The readings are equal unless the order matters; one may be NaN. */
export interface DateReading {
  dayFirst: number
  monthFirst: number
}

const TIME = /(?:T|,?\s+)(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s?([ap]m)?\s?(?:Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i
const YEAR_FIRST = /^(\d{4})([-/.])(\d{1,2})\2(\d{1,2})$/
const YEAR_LAST = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)$/
const MONTH_ONLY = /^(?:((?:19|20)\d\d)[-/](\d\d)|(\d\d?)[-/]((?:19|20)\d\d))$/
const DAY_NAME_YEAR =
  /^(?:\p{L}+\.?,? )?(?:(\d{1,2})(?:er|st|nd|rd|th|\.)?[-/ ]?(?:de )?)?(\p{L}{3,})\.?[-/, ]*(?:de )?(\d{4}|\d\d)$/u
const NAME_DAY_YEAR = /^(?:\p{L}+,? )?(\p{L}{3,})\.?[- ](\d{1,2})(?:st|nd|rd|th)?[-, ]+(\d{4})$/u
const YEAR_NAME = /^((?:19|20)\d\d)[- ]?(\p{L}{3,})\.?$/u
/** Quarters, halves, months and weeks, as statistical offices write them: 2011-Q1, T1 2011, 1Q11, 2011M03, 2011-W05. */
const PERIODS = [
  /^(?<year>(?:19|20)\d\d)[-/ .:_]?(?<letter>[QTKHSMW])(?<number>\d\d?)$/i,
  /^(?<letter>[QTKHSW])(?<number>\d\d?)(?:[-/ ._]| ?['’](?=\d\d$))(?<year>(?:19|20)\d\d|(?<=['’])\d\d)$/i,
  /^(?<number>[1-4])(?<letter>Q|T(?= ?\d{4}))[- ]?(?<year>(?:19|20)?\d\d)$/,
  /^(?<number>[1-4])(?:st|nd|rd|th|er|e|ème|\.|º)? (?<letter>[QT])(?:uarter|uartal|rimestre),? (?<year>\d{4})$/i,
]
const MAY_BE_PERIOD = /^\d{0,4}.{0,4}[QTKHSMW](\d|uart|rim)/i
/** How every date ends that starts with a letter and has no time. */
export const YEAR_AT_END = /\D\d\d(?:\d\d)?$/
const MONTHS_IN_PERIOD: Record<string, number> = { Q: 3, T: 3, K: 3, H: 6, S: 6, M: 1 }
/** In English, French, German and Spanish, whole or shortened, without accents. */
const MONTHS = [
  'jan|janv|january|janvier|januar|ene|enero',
  'feb|fev|fevr|february|fevrier|februar|febrero',
  'mar|march|mars|marz|mrz|marzo',
  'apr|avr|april|avril|abr|abril',
  'may|mai|mayo',
  'jun|june|juin|juni|junio',
  'jul|july|juil|juillet|juli|julio',
  'aug|august|aout|ago|agosto',
  'sep|sept|september|septembre|septiembre',
  'oct|okt|october|octobre|oktober|octubre',
  'nov|november|novembre|noviembre',
  'dec|dez|december|decembre|dezember|dic|diciembre',
]
const MONTH_NUMBERS = new Map(MONTHS.flatMap((names, index) => names.split('|').map((name) => [name, index + 1])))

export function monthOf(name: string): number {
  return MONTH_NUMBERS.get(name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()) ?? NaN
}

const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365]
const leapYearsTo = (year: number): number => (year >> 2) - ((year / 100) | 0) + ((year / 400) | 0)

/** NaN unless the calendar has that day. `Date` would take most of the time of reading one. */
function calendarDay(year: number, month: number, day: number): number {
  if (!(year >= 1000 && month >= 1 && month <= 12 && day >= 1)) return NaN
  const leapDays = leapYearsTo(month > 2 ? year : year - 1)
  const length =
    DAYS_BEFORE_MONTH[month] - DAYS_BEFORE_MONTH[month - 1] + (month === 2 ? leapYearsTo(year) - leapDays : 0)
  if (day > length) return NaN
  return 365 * (year - 1970) + leapDays - leapYearsTo(1969) + DAYS_BEFORE_MONTH[month - 1] + day - 1
}

/** Two-digit years run from 1930 to 2029, as in Excel. */
const yearOf = (text: string): number => Number(text) + (text.length > 2 ? 0 : Number(text) < 30 ? 2000 : 1900)

/** NaN unless the calendar has that day. */
export function dayOf(yearText: string, month: number, day: number): number {
  return calendarDay(yearOf(yearText), month, day)
}

function withYearLast(first: number, mark: string, second: number, year: number): DateReading {
  const dayFirst = calendarDay(year, second, first)
  // Those who write dates with dots put the day first.
  return { dayFirst, monthFirst: mark === '.' && !Number.isNaN(dayFirst) ? NaN : calendarDay(year, first, second) }
}

const either = (day: number): DateReading => ({ dayFirst: day, monthFirst: day })
const isDate = ({ dayFirst, monthFirst }: DateReading): boolean => !(Number.isNaN(dayFirst) && Number.isNaN(monthFirst))

/** Two digits, or NaN. */
function pairAt(text: string, at: number): number {
  const tens = text.charCodeAt(at) - 48
  const ones = text.charCodeAt(at + 1) - 48
  return tens >>> 0 < 10 && ones >>> 0 < 10 ? 10 * tens + ones : NaN
}

/** A short cut for the commonest dates, 2024-03-25 and 25/03/2024. Null leaves a text to `readDate`. */
export function readFullDate(text: string): DateReading | null {
  if (text.length !== 10) return null
  const isYearLast = text.charCodeAt(2) < 48
  const mark = text[isYearLast ? 2 : 4]
  if (mark !== text[isYearLast ? 5 : 7] || (mark !== '/' && mark !== '-' && mark !== '.')) return null
  const date = isYearLast
    ? withYearLast(pairAt(text, 0), mark, pairAt(text, 3), 100 * pairAt(text, 6) + pairAt(text, 8))
    : either(calendarDay(100 * pairAt(text, 0) + pairAt(text, 2), pairAt(text, 5), pairAt(text, 8)))
  return isDate(date) ? date : null
}

/** The first day of a period, or NaN. */
function periodStart(text: string): number {
  if (!MAY_BE_PERIOD.test(text)) return NaN
  for (const pattern of PERIODS) {
    const { year, letter, number } = pattern.exec(text)?.groups ?? {}
    if (!year) continue
    const months = MONTHS_IN_PERIOD[letter.toUpperCase()]
    // In French, S05 is a week and S1 a half.
    if (months && !(months === 6 && number.length > 1)) return dayOf(year, (+number - 1) * months + 1, 1)
    // The first ISO week holds 4 January, and 1 January 1970 was a Thursday.
    const fourth = dayOf(year, 1, 4)
    return +number >= 1 && +number <= 53 ? fourth - ((((fourth + 3) % 7) + 7) % 7) + (+number - 1) * 7 : NaN
  }
  return NaN
}

function readDay(text: string): DateReading {
  let match
  if ((match = YEAR_FIRST.exec(text))) return either(dayOf(match[1], +match[3], +match[4]))
  if ((match = YEAR_LAST.exec(text))) {
    const [, first, mark, second, year] = match
    // 1.2.10 is a version or a chapter.
    if (mark === '.' && year.length === 2 && text.length < 8) return either(NaN)
    return withYearLast(+first, mark, +second, yearOf(year))
  }
  if ((match = MONTH_ONLY.exec(text))) return either(dayOf(match[1] ?? match[4], +(match[2] ?? match[3]), 1))
  if ((match = NAME_DAY_YEAR.exec(text))) return either(dayOf(match[3], monthOf(match[1]), +match[2]))
  if ((match = DAY_NAME_YEAR.exec(text))) return either(dayOf(match[3], monthOf(match[2]), +(match[1] ?? 1)))
  if ((match = YEAR_NAME.exec(text))) return either(dayOf(match[1], monthOf(match[2]), 1))
  return either(periodStart(text))
}

/** Reads a trimmed text. A time is kept as its clock shows it, whatever its zone, so that a date keeps its weekday. */
export function readDate(text: string): DateReading | null {
  if (text.length < (text[1] === 'Q' ? 4 : 6) || text.length > 50) return null
  const time = text.includes(':') ? TIME.exec(text) : null
  const day = time ? text.slice(0, time.index) : text
  const date = (time && readFullDate(day)) ?? readDay(day)
  if (!isDate(date)) return null
  if (!time) return date
  const hours = time[4] ? (+time[1] % 12) + (time[4].toLowerCase() === 'pm' ? 12 : 0) : +time[1]
  const part = (hours * 3600 + +time[2] * 60 + Number(time[3]?.replace(',', '.') ?? 0)) / 86_400
  return { dayFirst: date.dayFirst + part, monthFirst: date.monthFirst + part }
}
