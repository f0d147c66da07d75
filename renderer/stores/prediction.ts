import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { chosenModel } from '@shared/chosen-model'
import type { Case, Control, ModelRef } from '@shared/prediction'
import { DEFAULT_LEVEL } from '@shared/range'
import type { ReadingOptions } from '@shared/reading'
import { scoredModels } from '@shared/verdict'
import { useAnswer } from './answer'
import { useComparison } from './comparison'
import { useProject } from './project'

/** The Predict step's model, case and file. They outlast a visit to another step, but are not saved. */
export const usePrediction = defineStore('prediction', () => {
  const project = useProject()
  const comparison = useComparison()
  const tab = shallowRef<'what-if' | 'score' | 'share'>('what-if')
  const level = shallowRef(DEFAULT_LEVEL)
  /** By column, so that a case stays the same from one model to the next. */
  const typed = shallowReactive(new Map<string, Case[number]>())
  const file = shallowRef<{ file: string; options: ReadingOptions } | null>(null)
  watch(
    () => project.id,
    () => {
      typed.clear()
      file.value = null
      tab.value = 'what-if'
    },
  )

  const model = computed(() => {
    const { result } = comparison
    return result && scoredModels(result).length ? chosenModel(result, comparison.shownRun?.model).model : undefined
  })
  /** Null while the step is not shown, so that nothing is worked out for it. */
  const ref = computed((): ModelRef | null =>
    project.settings.step === 'predict' && comparison.shownRun && model.value
      ? { run: comparison.shownRun.id, model: model.value.name, level: level.value }
      : null,
  )
  const form = useAnswer('predict.form', () => ref.value, { subject: () => comparison.shownRun?.id })

  function valueOf({ name, levels, usual }: Control): Case[number] {
    const value = typed.get(name)
    const fits = levels ? levels.some((known) => known === value) : value === null || typeof value === 'number'
    return fits ? (value ?? null) : usual
  }
  const values = computed(() => form.current.value?.controls.map(valueOf))
  const answer = useAnswer(
    'predict.case',
    () => (ref.value && values.value ? { ...ref.value, values: values.value } : null),
    { subject: () => ref.value },
  )

  const shown = computed(() => ref.value && tab.value === 'score')
  const scoring = useAnswer(
    'predict.score',
    () => (ref.value && shown.value && file.value ? { ...ref.value, ...file.value } : null),
    { overtake: true },
  )

  return {
    tab,
    level,
    typed,
    file,
    model,
    ref,
    form: form.latest,
    values,
    valueOf,
    answer: answer.latest,
    scoring: scoring.current,
    scoringStopped: scoring.stopped,
    retryScoring: scoring.retry,
  }
})
