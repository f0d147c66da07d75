import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useAnswer } from './answer'
import { useProject } from './project'

/** The features by their correlation with the target, which Explore and Select share. */
export const useRanking = defineStore('ranking', () => {
  const project = useProject()
  const { current, stopped, retry } = useAnswer(
    'explore.rank',
    () =>
      project.usableTarget && ['explore', 'select'].includes(project.settings.step)
        ? { target: project.usableTarget.name, positive: project.settings.positive }
        : null,
    { overtake: true },
  )
  return { result: current, features: computed(() => current.value?.features ?? []), stopped, retry }
})
