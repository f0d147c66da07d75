// Links between columns when rows that share a group are alike.
import { centred, dot } from '../../compute/centring'
import { sum } from '../../compute/arrays'
import { totalsBy, type Keys } from '../../compute/keys'

/** Student's t for a link. */
export interface LinkTest {
  t: number
  freedom: number
}

/** The intraclass correlation of centred values, by the analysis of variance. */
export function likenessIn(groups: Keys, values: Float64Array): number {
  const [rows, count] = [values.length, groups.sizes.length]
  if (count === rows || count < 2) return 0
  const between = sum(totalsBy(groups, values).map((total, group) => total ** 2 / groups.sizes[group]))
  const within = Math.max(0, dot(values, values) - between) / (rows - count)
  const size = (rows - groups.sizes.reduce((squares, own) => squares + own * own, 0) / rows) / (count - 1)
  const shared = (between / (count - 1) - within) / size
  return shared > 0 ? shared / (shared + within) : 0
}

/** For centred values: 1 if their groups have nothing to do with them, and the groups' size if they fix them. */
export function clumpingOfNumber(groups: Keys, values: Float64Array): number {
  const totals = totalsBy(groups, values)
  return dot(totals, totals) / dot(values, values)
}

/** The same, averaged over a category's contrasts. */
export function clumpingOfLevels({ keyOf, sizes }: Keys, codes: Float64Array): number {
  const [inLevel, inBoth, inGroup] = [
    new Map<number, number>(),
    new Map<number, number>(),
    new Float64Array(sizes.length),
  ]
  codes.forEach((code, i) => {
    if (Number.isNaN(code)) return
    const both = code * sizes.length + keyOf[i]
    inLevel.set(code, (inLevel.get(code) ?? 0) + 1)
    inBoth.set(both, (inBoth.get(both) ?? 0) + 1)
    inGroup[keyOf[i]]++
  })
  let total = -dot(inGroup, inGroup) / sum(inGroup)
  for (const [both, rows] of inBoth) total += rows ** 2 / (inLevel.get(Math.floor(both / sizes.length)) ?? 1)
  return total / (inLevel.size - 1)
}

/** Kish's design effect: how many rows it takes to tell as much as one independent row. */
export function designEffect(clumping: number, likeness: number): number {
  return Math.max(1, 1 + likeness * (clumping - 1) || 1)
}

/** The slope's test with a clustered standard error (CR1), on one degree of freedom less than there are groups. */
export function clusteredTest(
  groups: Keys,
  values: Float64Array,
  targets: Float64Array,
  weights: Float64Array | null,
): LinkTest {
  const [x, y] = [centred(values, values, weights), centred(targets, values, weights)]
  const weighted = weights ? x.map((value, i) => value * weights[i]) : x
  const [xx, xy] = [dot(weighted, x), dot(weighted, y)]
  const scores = totalsBy(
    groups,
    weighted.map((value, i) => value * (y[i] - (xy / xx) * x[i])),
  )
  const present = totalsBy(
    groups,
    values.map((value) => Number(!Number.isNaN(value))),
  )
  const [rows, count] = [sum(present), present.filter(Boolean).length]
  const correction = (count / (count - 1)) * ((rows - 1) / (rows - 2))
  return { t: xy / Math.sqrt(correction * dot(scores, scores)), freedom: count - 1 }
}
