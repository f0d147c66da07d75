import { fTest } from '../../compute/distributions'
import { unexplainedBy } from '../partial'
import { COPY_R, type Search, type Suspect } from './search'

/** A copy of the target as it is written still correlates this well with its logarithm. */
const LEAST_R_WITH_LOG = 0.2

/** Those that all but equal the target, on too many rows for that to be chance. */
export function copies(search: Search, suspects: Suspect[]): Suspect[] {
  const isBeyondChance = (left: number, degrees: number, freedom: number): boolean =>
    (fTest(1 - left, degrees, left, freedom) ?? 1) * suspects.length < 0.01
  return suspects.filter(({ column, levels, strength, share, degrees, moments }) => {
    if (strength >= COPY_R) return isBeyondChance(1 - share, degrees, moments.n - degrees - 1)
    if (!search.isTransformed || levels !== null || strength < LEAST_R_WITH_LOG) return false
    const { share: left, freedom } = unexplainedBy(search.table, search.rows('sample'), [column])
    return left <= 1 - COPY_R ** 2 && isBeyondChance(left, 1, freedom)
  })
}
