import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { Case, Control } from '@shared/prediction'
import type { Scenario } from '@shared/scenarios'
import { byKey, keyOf, type Goal } from '@shared/what-if'
import { usePrediction } from './prediction'
import { useProject } from './project'

type Origin = { number: number } | { name: string }

/** Where the case came from, its goal, and the project's scenarios. Only the scenarios are saved. */
export const useWhatIf = defineStore('what-if', () => {
  const project = useProject()
  const prediction = usePrediction()
  const view = shallowRef<'shares' | 'scenarios' | 'goal'>('shares')
  const origin = shallowRef<Origin | null>(null)
  const goal = shallowRef<{ side?: Goal['side']; value?: number | null; levers: string[] }>({ levers: [] })
  const scenarios = computed(() => project.settings.scenarios)
  watch(
    () => project.id,
    () => {
      view.value = 'shares'
      origin.value = null
    },
  )
  watch([() => project.id, () => project.settings.target], () => (goal.value = { levers: [] }))

  function set(control: Control, value: Case[number]): void {
    prediction.typed.set(keyOf(control, project.settings.renames), value)
  }

  function startFrom(values: Scenario['values'], from: Origin | null): void {
    prediction.typed.clear()
    for (const [key, value] of byKey(values, project.settings.renames)) prediction.typed.set(key, value)
    origin.value = from
  }

  /** Every control's value is kept, so that a scenario does not move when the typical case does. */
  function save(name: string, controls: Control[]): void {
    const values = new Map(prediction.typed)
    for (const control of controls) values.set(keyOf(control, project.settings.renames), prediction.valueOf(control))
    const saved = { name, values: [...values] }
    const place = scenarios.value.findIndex((one) => one.name === name)
    void project.choose({ scenarios: place < 0 ? [...scenarios.value, saved] : scenarios.value.with(place, saved) })
  }

  function remove(name: string): void {
    void project.choose({ scenarios: scenarios.value.filter((one) => one.name !== name) })
  }

  return { view, origin, goal, scenarios, set, startFrom, save, remove }
})
