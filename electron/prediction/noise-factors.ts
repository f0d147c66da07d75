import type { Comparison } from '@shared/comparison'
import { factorAt, placeAmong, type NoiseFactor } from '@shared/finish'
import { withSubperiod } from '@shared/part-of-year'
import type { RangeRule } from '@shared/range'
import { driftAt, type Drift } from '@shared/range-drift'
import { dateFeatures } from '../engine/models/series-features'
import { featuresOf, type Feature } from '../engine/terms/features'
import type { Series } from '../preparation/steps'
import { levelFinder } from './features'

/** The columns that a model's range follows, though its prediction does not. */
export function rangeFeaturesOf({ terms, split, time }: Comparison, rule: RangeRule | null, own: Feature[]): Feature[] {
  const isNewTo =
    (known: Feature[]) =>
    ({ column }: { column: string }): boolean =>
      !known.some((feature) => feature.column === column)
  const ofNoise = featuresOf(
    terms,
    (rule?.columns ?? []).filter(isNewTo(own)).map(({ column }) => terms.findIndex((term) => term.column === column)),
  )
  const dates = rule?.drift && split && time ? dateFeatures(split, time) : []
  return [...ofNoise, ...dates.filter(isNewTo([...own, ...ofNoise]))]
}

function factorByCell(own: NoiseFactor, series: Series): (cell: number) => number {
  const { factors, otherwise } = own
  if ('knots' in own)
    return (cell) => (Number.isNaN(cell) ? otherwise : factorAt(factors, ...placeAmong(own.knots, cell)))
  const find = levelFinder({ levels: own.levels.map((level) => ({ level })) })
  const [blank, ...byCode] = [null, ...series.levels()].map((word) => factors[find(word)] ?? otherwise)
  return (code) => byCode[code] ?? blank
}

/** For a chunk, and then a row of it: what its columns multiply the range's spread by. */
export function noiseFactorsOf(
  columns: NoiseFactor[],
  seriesOf: (name: string) => Series,
  absent: readonly string[],
): (chunk: number) => (row: number) => number {
  const readers = columns.map((own): ((chunk: number) => (row: number) => number) => {
    if (absent.includes(own.column)) return () => () => own.otherwise
    const series = seriesOf(own.column)
    const factorOf = factorByCell(own, series)
    return (chunk) => {
      const cells = series.read(chunk)
      return (row) => factorOf(cells[row])
    }
  })
  return (chunk) => {
    const factors = readers.map((read) => read(chunk))
    return (row) => factors.reduce((product, factorOf) => product * factorOf(row), 1)
  }
}

/** For a chunk, and then a row of it: how far the range has widened by its date. */
export function driftsOf(
  drift: Drift | undefined,
  seriesOf: (name: string) => Series,
  absent: readonly string[],
): (chunk: number) => (row: number) => number {
  if (!drift || drift.columns.some((column) => absent.includes(column))) return () => () => drift?.otherwise ?? 0
  const columns = drift.columns.map(seriesOf)
  return (chunk) => {
    const moments = columns
      .map((series) => series.read(chunk))
      .reduce((years, parts) => withSubperiod(years, parts, drift.opening))
    return (row) => driftAt(drift, moments[row])
  }
}
