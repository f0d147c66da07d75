import { MS_PER_DAY } from '../formats/source'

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

function monthOf(name: string): number {
  return MONTH_NUMBERS.get(name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()) ?? NaN
}

/** NaN unless the calendar has that day. Two-digit years run from 1930 to 2029, as in Excel. */
export function dayOf(yearText: string, month: number, day: number): number {
  const year = Number(yearText) + (yearText.length > 2 ? 0 : Number(yearText) < 30 ? 2000 : 1900)
  const date = new Date(Date.UTC(year, month - 1, day))
  return year >= 1000 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? +date / MS_PER_DAY : NaN
}

function readDay(text: string): [number, number] {
  const either = (day: number): [number, number] => [day, day]
  let match
  if ((match = YEAR_FIRST.exec(text))) return either(dayOf(match[1], +match[3], +match[4]))
  if ((match = YEAR_LAST.exec(text))) {
    const [, first, mark, second, year] = match
    // 1.2.10 is a version or a chapter.
    if (mark === '.' && year.length === 2 && text.length < 8) return either(NaN)
    const [dayFirst, monthFirst] = [dayOf(year, +second, +first), dayOf(year, +first, +second)]
    // Those who write dates with dots put the day first.
    return mark === '.' && !Number.isNaN(dayFirst) ? [dayFirst, NaN] : [dayFirst, monthFirst]
  }
  if ((match = MONTH_ONLY.exec(text))) return either(dayOf(match[1] ?? match[4], +(match[2] ?? match[3]), 1))
  if ((match = NAME_DAY_YEAR.exec(text))) return either(dayOf(match[3], monthOf(match[1]), +match[2]))
  if ((match = DAY_NAME_YEAR.exec(text))) return either(dayOf(match[3], monthOf(match[2]), +(match[1] ?? 1)))
  return either(NaN)
}

/** Reads a trimmed text. A time is kept as its clock shows it, whatever its zone, so that a date keeps its weekday. */
export function readDate(text: string): DateReading | null {
  if (text.length < 6 || text.length > 50) return null
  const time = text.includes(':') ? TIME.exec(text) : null
  const [dayFirst, monthFirst] = readDay(time ? text.slice(0, time.index) : text)
  if (Number.isNaN(dayFirst) && Number.isNaN(monthFirst)) return null
  if (!time) return { dayFirst, monthFirst }
  const hours = time[4] ? (+time[1] % 12) + (time[4].toLowerCase() === 'pm' ? 12 : 0) : +time[1]
  const part = (hours * 3600 + +time[2] * 60 + Number(time[3]?.replace(',', '.') ?? 0)) / 86_400
  return { dayFirst: dayFirst + part, monthFirst: monthFirst + part }
}
