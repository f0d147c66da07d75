import { computed, type ComputedRef } from 'vue'
import type { ModelChoice, ModelName } from '@shared/comparison'
import { withPairs, withWishesFor, type ColumnWish } from '@shared/drivers/wishes'
import { useComparison } from '../../../stores/comparison'
import { useProject } from '../../../stores/project'

export interface Wishes {
  /** Undefined unless the model takes wishes, and is still among those chosen. */
  grid: ComputedRef<ModelChoice['grid'] | undefined>
  hasPairs: ComputedRef<boolean>
  setPairs(wanted: boolean): Promise<void>
  setFor(column: string, wishes: ColumnWish[]): Promise<void>
}

/** What the user has told a model. Each change makes a new run, which opens on that model. */
export function useWishes(model: () => ModelName | null): Wishes {
  const project = useProject()
  const comparison = useComparison()
  const grid = computed(() => project.settings.models.find(({ name }) => name === model())?.grid)

  async function runWith(changed: ModelChoice['grid']): Promise<void> {
    const own = model()
    const models = project.settings.models.map((choice) =>
      choice.name === own ? { ...choice, grid: changed } : choice,
    )
    await comparison.runWith({ models })
    if (own && comparison.currentRun && comparison.currentRun === comparison.shownRun) comparison.chooseModel(own)
  }
  return {
    grid,
    hasPairs: computed(() => String(grid.value?.pairs) !== 'off'),
    setPairs: (wanted) => runWith(withPairs(grid.value ?? {}, wanted)),
    setFor: (column, wishes) => runWith(withWishesFor(grid.value ?? {}, column, wishes)),
  }
}
