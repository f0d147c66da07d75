import { computed, type Component, type ComputedRef } from 'vue'
import type { Step } from '@shared/settings'
import { t } from '@shared/wording'
import { useProject } from '../stores/project'
import DataStep from './data/DataStep.vue'

interface StepEntry {
  step: Step
  screen: Component
  /** Where the step stands, in a few words. */
  summary: string
  done: boolean
  reachable: boolean
}

export function useSteps(): ComputedRef<StepEntry[]> {
  const project = useProject()
  return computed(() => [
    {
      step: 'data',
      screen: DataStep,
      summary: t('summary.data', { rows: project.dataset.rows, columns: project.dataset.columns.length }),
      done: !!project.target,
      reachable: true,
    },
  ])
}
