import { defineStore } from 'pinia'
import { computed } from 'vue'
import { withTwinsTogether } from '@shared/screening'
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
  const notices = computed(() => {
    const excluded = new Set(project.excluded)
    // Nothing more need be said of a leak that the user has left out.
    const open = (current.value?.notices ?? []).filter(
      ({ code, columns }) => code !== 'leak' || !new Set(columns).isSubsetOf(excluded),
    )
    // A code that stands for "missing" makes links, curves and twins of its own.
    const codes = project.dataset.notices.filter(({ code, kind }) => code === 'sentinel' && !kind)
    return [...codes, ...withTwinsTogether(open)]
  })
  return { result: current, features, notices, stopped, retry }
})
