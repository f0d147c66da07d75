// What a header says of a number that counts time.

const HEADERS = {
  year: /^(year|yr|fy|année|annee|an|exercice|jahr|año)$/,
  quarter: /^(quarter|qtr|trimestre|quartal)$/,
  month: /^(month|mnth|mth|mo|mois|monat|mes|yearmonth|yyyymm)$/,
  week: /^(week|wk|semaine|woche|kw|semana)$/,
  day: /^(day|date|jour|tag|día|yyyymmdd)$/,
  hour: /^(hour|hr|heure)$/,
  period: /^(period|période|periode|time|timestamp|temps|season|saison)$/,
}
export type Period = keyof typeof HEADERS

/** Only as a whole header, and in lower case: T is a temperature. */
const BARE_TIME = /^(t|ts|epoch)$/

/** The other words of a header that still names a period: "Fiscal year", but not "Year built" or "Delivery time". */
const QUALIFIER =
  /^(fiscal|financial|calendar|iso|no|nr|num|number|n°|numéro|index|id|of|the|de|du|la|l|sales?|order|reporting|report|trading|business|accounting|fiscale?|civile)$/

export function wordsOf(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase()
  return spaced.replace(/(\p{L}{4})id$/u, '$1 id').match(/n°|\p{L}+/gu) ?? []
}

/** What a header says besides its period: "sold", for "Year sold". Empty if it says nothing else. */
export function besidesPeriod(name: string): string {
  return wordsOf(name)
    .filter((word) => ![QUALIFIER, ...Object.values(HEADERS)].some((own) => own.test(word)))
    .join(' ')
}

/** The shortest period that a header names, and whether it says nothing else. */
export function periodNamedBy(name: string): { period: Period; isPlain: boolean } | null {
  if (BARE_TIME.test(name)) return { period: 'period', isPlain: true }
  const words = wordsOf(name)
  const period = (Object.keys(HEADERS) as Period[]).findLast((own) => words.some((word) => HEADERS[own].test(word)))
  return period ? { period, isPlain: !besidesPeriod(name) } : null
}
