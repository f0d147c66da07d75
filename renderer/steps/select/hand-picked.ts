import { computed, type ComputedRef } from 'vue'
import { QUICK_MODELS, type CompareSpec, type Comparison, type Score } from '@shared/comparison'
import type { Notice } from '@shared/notice'
import { isPlainModel } from '@shared/responses'
import { isHandPicked } from '@shared/run-facts'
import { bestScore, formatScore } from '@shared/screening'
import { useAnswer } from '../../stores/answer'
import { useComparison } from '../../stores/comparison'
import { useProject } from '../../stores/project'

/** The same spec with the quick models alone: those of them that it has, with their grids, or else all of them. */
export function quickSpec(spec: CompareSpec): CompareSpec {
  const models = spec.models.filter(({ name }) => isPlainModel(name) || QUICK_MODELS.includes(name))
  return { ...spec, models: models.length ? models : QUICK_MODELS.map((name) => ({ name, grid: {} })) }
}

/** How many columns a choice by hand gives a model. */
export function sizeOf({ features, top }: CompareSpec): number {
  return Math.min(features?.length ?? Infinity, top ?? Infinity)
}

/** For columns picked by hand: the score of as many, chosen by rank inside every fold. */
export function useRuleScore(spec: () => CompareSpec | null | undefined): ComputedRef<Score | undefined> {
  const project = useProject()
  return useAnswer(
    'screen.score',
    () => {
      const own = spec()
      const exclude = project.excluded
      return own?.features?.length
        ? { ...quickSpec(own), features: null, exclude, top: sizeOf(own), topBy: 'correlation' }
        : null
    },
    { overtake: true },
  ).current
}

/** The notice about a current result whose columns were picked by hand. The rule's score joins it when it is known. */
export function useHandPicked(result: () => Comparison | undefined): ComputedRef<Notice[]> {
  const project = useProject()
  const comparison = useComparison()
  const picked = computed(() => {
    const { spec } = comparison
    return result() && spec && isHandPicked(spec, project.dataset.columns.length) ? spec : null
  })
  const rule = useRuleScore(() => (comparison.running ? null : picked.value))
  return computed(() => {
    const own = result()
    if (!own || !picked.value) return []
    if (!rule.value) return [{ code: 'hand-picked', columns: [] }]
    const unit = project.unitOf(own.target)
    const values = {
      top: sizeOf(picked.value),
      own: formatScore(bestScore(own), unit),
      rule: formatScore(rule.value, unit),
    }
    return [{ code: 'hand-picked', kind: 'scored', columns: [], values }]
  })
}
