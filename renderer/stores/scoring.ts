import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { CallInput } from '@shared/calls'
import type { ScoredFormat } from '@shared/prediction'
import type { Watch } from '@shared/progress'
import type { ReadingOptions } from '@shared/reading'
import { withoutColumns } from '@shared/without-columns'
import { call } from '../call'
import { useAnswer } from './answer'
import { useComparison } from './comparison'
import { usePrediction } from './prediction'
import { useProject } from './project'
import { useWork } from './work'

const USUAL_REASONS = 3

/** The file to predict, which two tabs share, and what is asked of it. They are not saved. */
export const useScoring = defineStore('scoring', () => {
  const [project, comparison, prediction, work] = [useProject(), useComparison(), usePrediction(), useWork()]
  const file = shallowRef<{ file: string; options: ReadingOptions } | null>(null)
  const sorted = shallowRef(false)
  const reasons = shallowRef(USUAL_REASONS)
  const totalBy = shallowRef<string>()
  /** The model for which the user agreed to usual values. Another may lack other columns. */
  const usualFor = shallowRef<string>()
  const modelKey = computed(() => `${comparison.shownRun?.id} ${prediction.model?.name}`)
  const isRefitting = shallowRef(false)
  watch(
    () => project.id,
    () => (file.value = null),
  )

  const asked = computed((): CallInput<'predict.score'> | null => {
    const { ref, tab } = prediction
    if (!ref || !file.value || isRefitting.value) return null
    const common = { ...ref, ...file.value, threshold: comparison.threshold, usual: usualFor.value === modelKey.value }
    if (tab === 'decide') return { ...common, sorted: true, reasons: reasons.value }
    return tab === 'score' ? { ...common, sorted: sorted.value, reasons: reasons.value, totalBy: totalBy.value } : null
  })
  const answer = useAnswer('predict.score', () => asked.value, {
    overtake: true,
    subject: () => [modelKey.value, file.value, prediction.tab, usualFor.value],
  })
  // Totals that were refused must not keep the rows from being shown.
  watch(answer.stopped, (stopped) => stopped && (totalBy.value = undefined))

  async function choose(): Promise<void> {
    const chosen = await work.perform(() => call('predict.chooseFile', undefined), { blocking: true })
    if (!chosen) return
    file.value = { file: chosen, options: {} }
    totalBy.value = usualFor.value = undefined
  }

  function reread(change: ReadingOptions): void {
    // Lines mean nothing on another sheet.
    if (file.value)
      file.value = { ...file.value, options: change.sheet ? change : { ...file.value.options, ...change } }
  }

  async function save(format: ScoredFormat, watching: Watch): Promise<string | null> {
    return asked.value && call('predict.saveScored', { ...asked.value, format }, watching)
  }

  /** Makes a new run, which is then the one that is shown. */
  async function refit(without: string[]): Promise<void> {
    if (!comparison.shownRun) return
    isRefitting.value = true
    const made = comparison.runWith(comparison.choicesNow(withoutColumns(comparison.shownRun.spec, without)))
    project.show({ step: 'predict' })
    await made
    isRefitting.value = false
  }

  return {
    file,
    sorted,
    reasons,
    totalBy,
    isRefitting,
    /** The last result for this file and model, which stays in view while the next is worked out. */
    result: computed(() => (answer.latest.value && 'rows' in answer.latest.value ? answer.latest.value : undefined)),
    lacking: computed(() =>
      answer.current.value && 'without' in answer.current.value ? answer.current.value : undefined,
    ),
    isWorking: computed(() => !!asked.value && !answer.current.value && !answer.stopped.value),
    stopped: answer.stopped,
    retry: answer.retry,
    takeUsual: () => (usualFor.value = modelKey.value),
    offerAgain: () => void (usualFor.value = undefined),
    choose,
    reread,
    save,
    refit,
  }
})
