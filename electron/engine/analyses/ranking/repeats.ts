import { adjustedStrength } from '../../matrix/association'
import { Moments, pooled } from '../../matrix/moments'
import type { Pairs } from './curves'

/**
 * How many rows it takes to tell as much as one independent row, when rows that share a key are alike in both the
 * column and the target: Kish's design effect for a slope, 1 + (rows per key − 1)·ρx·ρy.
 */
export function designEffect({ x, y }: Pairs, keys: Float64Array): number {
  const byKey = new Map<number, Moments>()
  keys.forEach((key, i) => byKey.set(key, (byKey.get(key) ?? new Moments()).addRow(x[i], y[i])))
  const groups = [...byKey.values()]
  const all = pooled(groups)
  if (groups.length === all.n) return 1
  const [ofX, ofY] = (['xx', 'yy'] as const).map((figure) => {
    const within = groups.reduce((total, group) => total + group[figure], 0)
    return adjustedStrength(1 - within / all[figure], all.n, groups.length - 1) ** 2
  })
  return 1 + (all.n / groups.length - 1) * ofX * ofY
}
