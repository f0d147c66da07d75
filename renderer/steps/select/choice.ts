import { computed, type ComputedRef } from 'vue'
import { canBeFeature } from '@shared/settings'
import { useAnswer } from '../../stores/answer'
import { useComparison } from '../../stores/comparison'
import { useProject } from '../../stores/project'
import { useRanking } from '../../stores/ranking'
import type { ListedFeature } from '../explore/strength'

/** A column that can be ticked. An identifier has no correlation: it is not ranked. */
export interface Candidate {
  name: string
  correlation?: ListedFeature
}

interface Choice {
  candidates: ComputedRef<Candidate[]>
  /** The columns that the rules `all` and `top` draw on. */
  usual: ComputedRef<Set<string>>
  /** What the rule keeps on all rows. */
  kept: ComputedRef<Set<string>>
  /** Switches to choosing by hand. */
  keep: (names: Iterable<string>) => void
}

export function useChoice(): Choice {
  const project = useProject()
  const ranking = useRanking()
  const comparison = useComparison()
  const foldColumn = computed(() => project.settings.validation.column)

  const candidates = computed(() => [
    ...ranking.features.map((correlation) => ({ name: correlation.name, correlation })),
    ...project.dataset.columns
      .filter(
        (column) =>
          column.identifier &&
          column.name !== project.settings.weights &&
          project.target &&
          canBeFeature(column, project.target),
      )
      .map(({ name }) => ({ name })),
  ])
  const strongestFirst = computed(() => ranking.result?.features.map(({ name }) => name) ?? [])
  const usual = computed(() => new Set(strongestFirst.value.filter((name) => name !== foldColumn.value)))
  // The ranking alone tells what the other rules keep.
  const needsEngine = computed(() => {
    const { spec } = comparison
    return !!spec && spec.features?.length !== 0 && (spec.oneOfTwins || spec.topBy !== 'correlation')
  })
  const worked = useAnswer('screen.kept', () => (needsEngine.value ? comparison.spec : null), { overtake: true })
  const kept = computed(() => {
    const { rule, top, ticked, amongTicked } = project.settings.selection
    if (needsEngine.value && worked.current.value) return new Set(worked.current.value)
    if (rule === 'manual') return new Set(candidates.value.map(({ name }) => name)).intersection(new Set(ticked))
    const named = rule === 'top' && amongTicked && new Set(ticked)
    const allowed = named
      ? new Set(strongestFirst.value.filter((name) => named.has(name)))
      : usual.value.difference(new Set([...project.excluded, ...ranking.leftOut]))
    return rule === 'top' ? new Set(allowed.values().take(top)) : allowed
  })

  function keep(names: Iterable<string>): void {
    const absent = project.settings.selection.ticked.filter((name) => !project.columnsByName.has(name))
    void project.choose({
      selection: {
        ...project.settings.selection,
        rule: 'manual',
        ticked: [...new Set([...names, ...absent])],
        oneOfTwins: false,
        amongTicked: false,
      },
    })
  }

  return { candidates, usual, kept, keep }
}
