import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useAnswer } from './answer'
import { usePrediction } from './prediction'
import { useProject } from './project'
import { useTime } from './time'

/** The next periods of the model that Predict shows, under the project's plan. */
export const useForecast = defineStore('forecast', () => {
  const project = useProject()
  const prediction = usePrediction()
  const time = useTime()
  const plan = computed(() => project.settings.plan)
  const asked = computed(() =>
    prediction.ref && prediction.tab === 'next' && time.hasRows ? { ...prediction.ref, plan: plan.value } : null,
  )
  const { latest, current, stopped, retry } = useAnswer('time.forecast', () => asked.value, {
    subject: () => [prediction.ref?.run, prediction.ref?.model],
    overtake: true,
  })
  const names = computed(() => latest.value?.series.flatMap(({ name }) => name ?? []) ?? [])
  const series = computed(() => names.value.find((name) => name === time.series) ?? null)
  return { names, series, plan, asked, forecast: latest, isCurrent: computed(() => !!current.value), stopped, retry }
})
