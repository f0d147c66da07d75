import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { chosenModel } from '@shared/chosen-model'
import type { Case, Control, ModelRef } from '@shared/prediction'
import { DEFAULT_LEVEL } from '@shared/range'
import { scoredModels } from '@shared/verdict'
import { valueIn } from '@shared/what-if'
import { useAnswer } from './answer'
import { useComparison } from './comparison'
import { useProject } from './project'

const TABS = ['decide', 'next', 'what-if', 'score', 'share'] as const

/** The Predict step's model and case. They outlast a visit to another step, but are not saved. */
export const usePrediction = defineStore('prediction', () => {
  const project = useProject()
  const comparison = useComparison()
  const chosenTab = shallowRef<(typeof TABS)[number]>()
  const level = shallowRef(DEFAULT_LEVEL)
  /** By the column's name in the file, so that a case stays the same from one model to the next. */
  const typed = shallowReactive(new Map<string, Case[number]>())
  watch(
    () => project.id,
    () => {
      typed.clear()
      chosenTab.value = undefined
    },
  )

  const model = computed(() => {
    const { result } = comparison
    return result && scoredModels(result).length ? chosenModel(result, comparison.shownRun?.model).model : undefined
  })
  /** Only a yes/no target has rows to act on, and only rows in time have next periods. */
  const tabs = computed(() =>
    TABS.filter((one) => (one === 'decide' ? model.value?.bands : one !== 'next' || comparison.result?.time)),
  )
  const tab = computed({
    get: () => tabs.value.find((one) => one === chosenTab.value) ?? tabs.value[0],
    set: (chosen) => (chosenTab.value = chosen),
  })
  /** Null while the step is not shown, so that nothing is worked out for it. */
  const ref = computed((): ModelRef | null =>
    project.settings.step === 'predict' && comparison.shownRun && model.value
      ? { run: comparison.shownRun.id, model: model.value.name, level: level.value }
      : null,
  )
  const form = useAnswer('predict.form', () => ref.value, { subject: () => comparison.shownRun?.id })

  const valueOf = (control: Control): Case[number] => valueIn(typed, control, project.settings.renames)
  const values = computed(() => form.current.value?.controls.map(valueOf))
  const answer = useAnswer(
    'predict.case',
    () => (ref.value && values.value ? { ...ref.value, values: values.value } : null),
    { subject: () => ref.value },
  )

  return {
    tab,
    tabs,
    level,
    typed,
    model,
    ref,
    form: form.latest,
    values,
    valueOf,
    answer: answer.latest,
  }
})
