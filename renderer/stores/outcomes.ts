import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useAnswer } from './answer'
import { useProject } from './project'

/** The values of a target that has only two, and the one that means yes. */
export const useOutcomes = defineStore('outcomes', () => {
  const project = useProject()
  const { current } = useAnswer('compare.outcomes', () => project.usableTarget?.name ?? null)
  /** Null for an amount. */
  const positive = computed(() => project.settings.positive ?? current.value?.usual ?? null)
  return { current, positive }
})
