// The date and the series as columns that a stored model asks for, and what new rows say in them.
import { momentAfter } from '@shared/clock'
import { partOf, withSubperiod, yearOf } from '@shared/part-of-year'
import type { RowSplit } from '@shared/split'
import type { TimeSpan } from '@shared/time'
import type { Feature, NumberFeature } from '../terms/features'
import type { Encoded } from './responder'

export interface SeriesInputs {
  /** The date, any part of the year, and then the series. */
  features: Feature[]
  /** A blank date is the next one, and a series never seen comes after all others. */
  read(encoded: Encoded): { moments: Float64Array; series: Int32Array }
}

function numberFeature(column: string, min: number, usual: number, max: number): NumberFeature {
  return { column, term: -1, further: [], mean: usual, sd: 0, min, max, levels: null, usual }
}

/** A date twice as far off as any fold tried is out of range. */
export function dateFeatures(
  { column, subperiod, opening }: RowSplit,
  { clock, first, last, horizon }: TimeSpan,
): Feature[] {
  const [next, furthest] = [1, 2 * horizon].map((periods) => momentAfter(clock, last, periods))
  if (!subperiod) return [numberFeature(column ?? '', first, next, furthest)]
  const [from, usual, to] = [first, next, furthest].map((moment) => yearOf(moment, opening))
  const parts = clock.code?.part === 'quarter' ? 4 : clock.code?.part === 'month' ? 12 : 53
  return [numberFeature(column ?? '', from, usual, to), numberFeature(subperiod, 1, partOf(next), parts)]
}

export function seriesInputsOf(split: RowSplit, time: TimeSpan): SeriesInputs {
  const dates = dateFeatures(split, time)
  const keys = (split.series ?? []).map((column, at) => {
    const cells = time.series.map(({ key }) => key[at])
    const numbers = cells.filter((cell) => typeof cell === 'number').sort((a, b) => a - b)
    if (numbers.length)
      return {
        feature: numberFeature(column, numbers[0], numbers[0], numbers[numbers.length - 1]),
        codes: cells.map((cell) => cell ?? NaN),
      }
    const groups = Map.groupBy(cells, (cell) => cell as string | null)
    const places = new Map([...groups.keys()].map((level, place) => [level, place]))
    const levels = [...groups].map(([level, { length }]) => ({ level, term: null, share: length / cells.length }))
    return {
      feature: { column, levels, unseen: NaN, namesSeries: true as const },
      codes: cells.map((cell) => places.get(cell as string | null)),
    }
  })
  const places = new Map(time.series.map((_, own) => [keys.map(({ codes }) => codes[own]).join(), own]))
  const next = momentAfter(time.clock, time.last, 1)
  return {
    features: [...dates, ...keys.map(({ feature }) => feature)],
    read(encoded) {
      const [given, cells] = [
        split.subperiod ? withSubperiod(encoded[0], encoded[1], split.opening) : encoded[0],
        encoded.slice(dates.length),
      ]
      return {
        moments: given.map((moment) => (Number.isNaN(moment) ? next : moment)),
        series: Int32Array.from(
          given,
          (_, row) => places.get(cells.map((values) => values[row]).join()) ?? time.series.length,
        ),
      }
    },
  }
}
