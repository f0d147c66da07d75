// A year and its month, week or quarter, as one number that rises with time.

/** No part of a year is numbered past 366. */
export const SUBPERIODS = 1000

/** A fiscal year opens with the part `opening`, so the parts below that fall in the next calendar year. */
export function withSubperiod(years: Float64Array, parts: Float64Array, opening = 0): Float64Array {
  return years.map((year, row) => SUBPERIODS * (year + Number(parts[row] < opening)) + parts[row])
}

export const partOf = (moment: number): number => moment % SUBPERIODS

/** As the table numbers it. */
export function yearOf(moment: number, opening = 0): number {
  return Math.floor(moment / SUBPERIODS) - Number(partOf(moment) < opening)
}
