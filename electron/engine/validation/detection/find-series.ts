import { chanceOfSharing, keysOf, pairsIn, signaturesOf } from '../../compute/keys'
import { holdsWords } from '../../compute/table'
import type { RowSample } from './row-sample'

const MOST_COLUMNS = 12
const MOST_TO_PAIR = 5
/** A key meets itself at one moment this rarely, against the meetings of chance, which must be enough to tell. */
const MEETINGS = { share: 0.05, fewest: 8 }

/**
 * The column, or the two, whose values each come once at a moment: a store, or a store and a product. None if the rows
 * are one series, or single events. `taken` are the columns that give the `times`.
 */
export function findSeries(sample: RowSample, times: Float64Array, taken: number[]): number[] {
  const together = pairsIn(keysOf(signaturesOf(sample.rows, [times])))
  if (together < MEETINGS.fewest) return []
  const { columns } = sample.table
  const candidates = sample
    .labelColumns(2, MOST_COLUMNS)
    .filter((column) => !taken.includes(column) && columns[column].type !== 'date')
    .sort((a, b) => Number(holdsWords(columns[b])) - Number(holdsWords(columns[a])))
  const tellsSeries = (key: number[]): boolean => {
    const values = key.map((column) => sample.read(column))
    const byChance = together * chanceOfSharing(keysOf(signaturesOf(sample.rows, values)))
    if (byChance < MEETINGS.fewest) return false
    return pairsIn(keysOf(signaturesOf(sample.rows, [times, ...values]))) <= MEETINGS.share * byChance
  }
  const few = candidates.slice(0, MOST_TO_PAIR)
  const pairs = few.flatMap((first, i) => few.slice(i + 1).map((second) => [first, second]))
  return [...candidates.map((column) => [column]), ...pairs].find(tellsSeries) ?? []
}
