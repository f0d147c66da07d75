import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { screenSpecSchema } from '@shared/screening'
import { useAnswer } from './answer'
import { useComparison } from './comparison'
import { useProject } from './project'

/** The verdicts and "How few will do?", which are worked out once one of their tabs is open. */
export const useScreening = defineStore('screening', () => {
  const project = useProject()
  const comparison = useComparison()
  const tab = shallowRef<'columns' | 'few' | 'verdicts'>('columns')
  watch(
    () => project.id,
    () => (tab.value = 'columns'),
  )
  const { current, stopped, retry } = useAnswer(
    'screen.run',
    () => {
      if (!comparison.spec || project.settings.step !== 'select' || tab.value === 'columns') return null
      const exclude = project.excluded
      return screenSpecSchema.parse({ ...comparison.spec, features: null, exclude })
    },
    { overtake: true },
  )
  return { tab, result: current, stopped, retry }
})
