import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { useComparison } from './comparison'
import { useProject } from './project'

/** What the charts of time show. It follows the user from step to step, but is not saved. */
export const useTime = defineStore('time', () => {
  const project = useProject()
  const comparison = useComparison()
  /** Null for all of them. */
  const series = shallowRef<string | null>(null)
  const latest = shallowRef(false)
  watch(
    () => project.id,
    () => ([series.value, latest.value] = [null, false]),
  )
  /** The project still holds the rows of the run that it shows. */
  const hasRows = computed(() => comparison.shownRun?.dataKey === project.dataset.key)
  return { series, latest, hasRows }
})
