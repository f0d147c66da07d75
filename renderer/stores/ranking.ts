import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Notice } from '@shared/notice'
import { withTwinsTogether } from '@shared/screening'
import { questionOf } from '@shared/split'
import { listed } from '../steps/explore/strength'
import { useAnswer } from './answer'
import { useComparison } from './comparison'
import { useProject } from './project'

/** The features by their correlation with the target, which Explore and Select share. */
export const useRanking = defineStore('ranking', () => {
  const project = useProject()
  const comparison = useComparison()
  const { current, stopped, retry } = useAnswer(
    'explore.rank',
    () =>
      project.usableTarget && ['explore', 'select'].includes(project.settings.step)
        ? {
            ...project.targetChoice,
            validation: questionOf(project.settings.validation),
            known: project.settings.known,
          }
        : null,
    { overtake: true },
  )
  const features = computed(() => (current.value ? listed(current.value) : []))
  const notices = computed(() => {
    const excluded = new Set(project.excluded)
    // Nothing more need be said of a leak that the user has left out.
    const isSettled = ({ columns }: Notice): boolean => new Set(columns).isSubsetOf(excluded)
    // One that is ticked by hand is used all the same.
    const named = comparison.spec?.features ?? []
    const open = (current.value?.notices ?? []).flatMap((notice) => {
      if (notice.code !== 'leak') return notice
      if (notice.kind === 'out' && notice.columns.some((name) => named.includes(name))) return { ...notice, kind: 'in' }
      return isSettled(notice) ? [] : notice
    })
    // A code that stands for "missing" makes links, curves and twins of its own.
    const codes = project.dataset.notices.filter(({ code, kind }) => code === 'sentinel' && !kind)
    return [...codes, ...withTwinsTogether(open)]
  })
  /** The live comparison's, which also know of sums. */
  const scoredNotices = shallowRef<Notice[]>([])
  /** The leaks that the rules `all` and `top` pass over. */
  const leftOut = computed(() =>
    [...(current.value?.notices ?? []), ...scoredNotices.value].flatMap(({ code, kind, columns }) =>
      code === 'leak' && kind === 'out' ? columns : [],
    ),
  )
  return { result: current, features, notices, scoredNotices, leftOut, stopped, retry }
})
