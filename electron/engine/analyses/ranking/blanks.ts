import type { TellingBlanks } from '@shared/correlation'
import { fTest } from '../../compute/distributions'
import { associationOf } from '../../matrix/association'
import type { SummarisedColumn, Summaries } from '../../matrix/summaries'

/** The chance that the blanks of any column seem to tell something by luck. The luck line has spent 5% already. */
const LUCK = 0.01

/**
 * For each feature, by its sources: how the target differs where the number is blank, if that is beyond luck. Blanks
 * may come in runs or by group, so `dependentP` gives a column's p-value where rows depend on each other.
 */
export function tellingBlanks(
  summaries: Summaries,
  features: SummarisedColumn[][],
  dependentP?: (column: number) => number,
): (TellingBlanks | null)[] {
  const sources = features.map((own) => own.find(({ kind }) => kind === 'blank'))
  const tried = sources.filter(Boolean).length
  return sources.map((source) => {
    if (!source) return null
    const { moments, share, effectiveRows, strength } = associationOf(summaries, source, [0])
    if (!((fTest(share, 1, 1 - share, effectiveRows - 2) ?? 1) * tried < LUCK)) return null
    if (dependentP && dependentP(source.column) * tried >= LUCK) return null
    const gap = moments.xy / moments.xx
    const others = moments.meanY - gap * moments.meanX
    return { strength, blank: others + gap, others }
  })
}
