import { defineStore } from 'pinia'
import { computed } from 'vue'
import { listed } from '../steps/explore/strength'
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
  const features = computed(() => (current.value ? listed(current.value) : []))
  /** Nothing more need be said of columns that the user has left out. */
  const notices = computed(() => {
    const excluded = new Set(project.settings.excluded)
    return (
      current.value?.notices.filter(({ code, columns }) => code !== 'leak' || !new Set(columns).isSubsetOf(excluded)) ??
      []
    )
  })
  return { result: current, features, notices, stopped, retry }
})
