import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { useProject } from './project'

/** What the charts of time show. It follows the user from step to step, but is not saved. */
export const useTime = defineStore('time', () => {
  const project = useProject()
  /** Null for all of them. */
  const series = shallowRef<string | null>(null)
  const latest = shallowRef(false)
  watch(
    () => project.id,
    () => ([series.value, latest.value] = [null, false]),
  )
  return { series, latest }
})
