import { shallowRef, watch, type ShallowRef } from 'vue'
import type { ScoredFormat } from '@shared/prediction'
import type { Watch } from '@shared/progress'
import { t } from '@shared/wording'
import { useScoring } from '../../stores/scoring'
import { useWork } from '../../stores/work'

/** Saves a file, and says so for as long as what it was made from, `source`, stays the same. */
export function useSaving(source: () => unknown): {
  said: ShallowRef<string>
  save(write: (watch: Watch) => Promise<string | null>): Promise<void>
} {
  const work = useWork()
  const said = shallowRef('')
  watch(source, () => (said.value = ''))
  return {
    said,
    async save(write) {
      said.value = ''
      const file = await work.perform(write, { blocking: true })
      if (file) said.value = t('predict.saved', { file })
    },
  }
}

/** The same for the file to predict. One that has changed since its preview is previewed again instead. */
export function useSavingScored(): { said: ShallowRef<string>; saveAs(format: ScoredFormat): Promise<void> } {
  const [scoring, work] = [useScoring(), useWork()]
  const { said, save } = useSaving(() => scoring.result)
  return {
    said,
    async saveAs(format) {
      await save((watching) => scoring.save(format, watching))
      const { fault } = work
      if (fault?.key !== 'fault.changedSincePreview') return
      scoring.retry()
      work.fault = fault
    },
  }
}
