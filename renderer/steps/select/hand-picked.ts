import { computed, type ComputedRef } from 'vue'
import { DEFAULT_MODELS, type CompareSpec, type Comparison, type Score } from '@shared/comparison'
import type { Notice } from '@shared/notice'
import { isHandPicked } from '@shared/run-facts'
import { bestScore, formatScore } from '@shared/screening'
import { useAnswer } from '../../stores/answer'
import { useComparison } from '../../stores/comparison'
import { useProject } from '../../stores/project'

/** The same spec with the quick models alone: those of them that it has, with their grids, or else all four. */
export function quickSpec(spec: CompareSpec): CompareSpec {
  const models = spec.models.filter(({ name }) => name === 'logistic' || DEFAULT_MODELS.includes(name))
  return { ...spec, models: models.length ? models : DEFAULT_MODELS.map((name) => ({ name, grid: {} })) }
}

/** How many columns were picked by hand. Null where that cannot flatter: dropping a few is not fishing. */
export function handPickedCount(spec: CompareSpec | null | undefined): number | null {
  if (!spec?.features?.length || !isHandPicked(spec, useProject().dataset.columns.length)) return null
  return Math.min(spec.features.length, spec.top ?? Infinity)
}

/** For columns picked by hand: the score of as many, chosen by rank inside every fold. */
export function useRuleScore(spec: () => CompareSpec | null | undefined): ComputedRef<Score | undefined> {
  const project = useProject()
  return useAnswer(
    'screen.score',
    () => {
      const own = spec()
      const top = handPickedCount(own)
      const exclude = project.settings.excluded.filter((name) => project.columnsByName.has(name))
      return own && top ? { ...quickSpec(own), features: null, exclude, top, topBy: 'correlation' } : null
    },
    { overtake: true },
  ).current
}

/** The notice about a current result whose columns were picked by hand. The rule's score joins it when it is known. */
export function useHandPicked(result: () => Comparison | undefined): ComputedRef<Notice[]> {
  const project = useProject()
  const comparison = useComparison()
  const rule = useRuleScore(() => (result() && !comparison.running ? comparison.spec : null))
  return computed(() => {
    const [own, top] = [result(), handPickedCount(comparison.spec)]
    if (!own || !top) return []
    if (!rule.value) return [{ code: 'hand-picked', columns: [] }]
    const unit = project.unitOf(own.target)
    const values = { top, own: formatScore(bestScore(own), unit), rule: formatScore(rule.value, unit) }
    return [{ code: 'hand-picked', kind: 'scored', columns: [], values }]
  })
}
