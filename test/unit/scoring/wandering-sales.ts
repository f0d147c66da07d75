import { randomness } from '../engine/support'

const MONTHS = 150

/** The same months, as a date or as a year and its part. */
export const DATINGS = {
  'a date': (month) => ({ Opened: new Date(Date.UTC(2010, month, 1)).toISOString().slice(0, 10) }),
  'a year and a month': (month) => ({ Year: 2010 + Math.floor(month / 12), Month: 1 + (month % 12) }),
}

export const BY_OLS = ['--target', 'Sales', '--features', 'Ads', '--models', 'ols']

/** Ads move Sales, under a level that wanders by so much a month. */
export function wanderingSales(dated, wander = 10) {
  const { normal, times } = randomness(4)
  let level = 900
  return times(MONTHS, (month) => {
    const Ads = normal()
    return { ...dated(month), Ads, Sales: (level += wander * normal()) + 100 * Ads + 5 * normal() }
  })
}

/** One case: in the last month that was seen, and ever later. */
export const laterCases = (dated) => [0, 1, 4, 7].map((ahead) => ({ ...dated(MONTHS - 1 + ahead), Ads: 0.5 }))
