import { computed, type ComputedRef } from 'vue'
import type { Correlation } from '@shared/correlation'
import { canBeFeature } from '@shared/settings'
import { useProject } from '../../stores/project'
import { useRanking } from '../../stores/ranking'

/** A column that can be ticked. An identifier has no correlation: it is not ranked. */
export interface Candidate {
  name: string
  correlation?: Correlation
}

interface Choice {
  candidates: ComputedRef<Candidate[]>
  /** The columns that the rules `all` and `top` draw on, strongest first. */
  usual: ComputedRef<Set<string>>
  /** What the rule keeps on all rows. */
  kept: ComputedRef<Set<string>>
  /** Switches to choosing by hand. */
  keep: (names: Iterable<string>) => void
}

export function useChoice(): Choice {
  const project = useProject()
  const ranking = useRanking()
  const foldColumn = computed(() => project.settings.validation.column)

  const candidates = computed(() => [
    ...ranking.features.map((correlation) => ({ name: correlation.name, correlation })),
    ...project.dataset.columns
      .filter((column) => column.identifier && project.target && canBeFeature(column, project.target))
      .map(({ name }) => ({ name })),
  ])
  const usual = computed(
    () => new Set(ranking.features.map(({ name }) => name).filter((name) => name !== foldColumn.value)),
  )
  const kept = computed(() => {
    const { rule, top, ticked } = project.settings.selection
    if (rule === 'manual') return new Set(candidates.value.map(({ name }) => name)).intersection(new Set(ticked))
    const allowed = usual.value.difference(new Set(project.settings.excluded))
    return rule === 'top' ? new Set(allowed.values().take(top)) : allowed
  })

  function keep(names: Iterable<string>): void {
    void project.choose({ selection: { ...project.settings.selection, rule: 'manual', ticked: [...names] } })
  }

  return { candidates, usual, kept, keep }
}
