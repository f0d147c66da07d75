import type { Correlation } from '@shared/correlation'
import { range } from '../../compute/arrays'
import type { Source, Summaries } from '../../matrix/summaries'
import { finiteOrNull, fTest, Z_95 } from '../../compute/distributions'
import { associationOf } from '../../matrix/association'

/** Every figure of one feature but its Spearman and its q-value. */
export function correlationOf(name: string, summaries: Summaries, source: Source): Correlation {
  const { moments, share, degrees, effectiveRows, strength } = associationOf(
    summaries,
    source,
    range(0, summaries.blocks),
  )
  const { n, meanX, meanY, xx, xy } = moments
  const isNumber = source.levels === null
  const r = isNumber ? Math.sign(xy) * Math.sqrt(share) : NaN
  const slope = isNumber && xx > 0 ? xy / xx : NaN
  const margin = effectiveRows > 3 ? Z_95 / Math.sqrt(effectiveRows - 3) : NaN
  const freedom = effectiveRows - degrees - 1
  return {
    name,
    kind: isNumber ? 'number' : 'category',
    n,
    strength,
    pearson: finiteOrNull(r),
    pValue: fTest(share, degrees, 1 - share, freedom),
    qValue: null,
    fStatistic: freedom > 0 ? finiteOrNull((share * freedom) / (degrees * (1 - share))) : null,
    ciLow: finiteOrNull(Math.tanh(Math.atanh(r) - margin)),
    ciHigh: finiteOrNull(Math.tanh(Math.atanh(r) + margin)),
    spearman: null,
    slope: finiteOrNull(slope),
    intercept: finiteOrNull(meanY - slope * meanX),
    eta: isNumber ? null : finiteOrNull(Math.sqrt(share)),
  }
}

/** Benjamini and Hochberg's adjustment, over the p-values that exist. */
export function qValues(pValues: (number | null)[]): (number | null)[] {
  const tested = pValues.flatMap((p, index) => (p === null ? [] : { p, index })).sort((a, b) => b.p - a.p)
  const adjusted = pValues.map((): number | null => null)
  let lowest = 1
  tested.forEach(({ p, index }, above) => {
    adjusted[index] = lowest = Math.min(lowest, (p * tested.length) / (tested.length - above))
  })
  return adjusted
}
