// What any grouping must show, whether or not a column names it.
import { sum } from '../../compute/arrays'
import { fTest } from '../../compute/distributions'
import { totalsBy, type Keys } from '../../compute/keys'
import type { RowSample } from './row-sample'

export const FEWEST_GROUPS = 10
/** The least share of rows that repeat an earlier row's group, and the most that one group may hold. */
const [FEWEST_REPEATS, LARGEST_GROUP] = [0.25, 0.4]
const LEVEL = 0.05
/** A fact agrees within groups this far from chance, 0, to always, 1: a slip or a change is allowed for. */
export const CONSTANT = 0.9

/** Cohen's kappa. */
export function beyondChance(agreement: number, chance: number): number {
  return (agreement - chance) / (1 - chance)
}

/** A sample holds fewer of a row's fellows than the table does. */
export function repeatsEnough({ share }: RowSample, { keyOf, sizes }: Keys): boolean {
  const rows = keyOf.length
  return (
    sizes.filter((size) => size > 1).length >= FEWEST_GROUPS &&
    rows - sizes.length >= FEWEST_REPEATS * share * rows &&
    sizes.every((size) => size <= LARGEST_GROUP * rows)
  )
}

/** Rows of one group are closer in their target than chance would have them: a one-way analysis of variance. */
export function areAlike(groups: Keys, targets: Float64Array): boolean {
  const { keyOf, sizes } = groups
  const [means, mean] = [
    totalsBy(groups, targets).map((total, key) => total / sizes[key]),
    sum(targets) / targets.length,
  ]
  const between = sum(means.map((own, key) => sizes[key] * (own - mean) ** 2))
  const within = sum(targets.map((target, row) => (target - means[keyOf[row]]) ** 2))
  return (fTest(between, sizes.length - 1, within, targets.length - sizes.length) ?? 1) < LEVEL
}
