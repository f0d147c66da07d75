import type { Correlation } from '@shared/correlation'
import { finiteOrNull, fTest, Z_95 } from '../../compute/distributions'
import type { Association } from '../../matrix/association'

const pearsonOf = ({ isCategory, moments, share }: Association): number =>
  isCategory ? NaN : Math.sign(moments.xy) * Math.sqrt(share)

/** The figures that take the association's effective rows to be independent. */
export function testsIn(association: Association): Pick<Correlation, 'pValue' | 'fStatistic' | 'ciLow' | 'ciHigh'> {
  const { share, degrees, effectiveRows } = association
  const z = Math.atanh(pearsonOf(association))
  const margin = effectiveRows > 3 ? Z_95 / Math.sqrt(effectiveRows - 3) : NaN
  const freedom = effectiveRows - degrees - 1
  return {
    pValue: fTest(share, degrees, 1 - share, freedom),
    fStatistic: freedom > 0 ? finiteOrNull((share * freedom) / (degrees * (1 - share))) : null,
    ciLow: finiteOrNull(Math.tanh(z - margin)),
    ciHigh: finiteOrNull(Math.tanh(z + margin)),
  }
}

/** Every figure of one feature but its Spearman and its q-value. */
export function correlationOf(name: string, association: Association): Correlation {
  const { moments, share, strength, isCategory } = association
  const { n, meanX, meanY, xx, xy } = moments
  const slope = !isCategory && xx > 0 ? xy / xx : NaN
  return {
    name,
    kind: isCategory ? 'category' : 'number',
    n,
    strength,
    pearson: finiteOrNull(pearsonOf(association)),
    ...testsIn(association),
    qValue: null,
    spearman: null,
    slope: finiteOrNull(slope),
    intercept: finiteOrNull(meanY - slope * meanX),
    eta: isCategory ? finiteOrNull(Math.sqrt(share)) : null,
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
