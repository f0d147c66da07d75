import type { Term } from '@shared/comparison'
import { factorAt, placeAmong, type Finish, type NoiseFactor } from '@shared/finish'
import { featuresOf, type Feature } from '../engine/terms/features'
import type { Series } from '../preparation/steps'
import { levelFinder } from './features'

/** The columns that a model's range follows, though its prediction does not. */
export function rangeFeaturesOf(terms: readonly Term[], { noise }: Finish, own: Feature[]): Feature[] {
  const columns = (noise?.columns ?? []).filter(({ column }) => !own.some((feature) => feature.column === column))
  return featuresOf(
    terms,
    columns.map(({ column }) => terms.findIndex((term) => term.column === column)),
  )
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
