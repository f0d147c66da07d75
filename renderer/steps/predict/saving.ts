import { shallowRef, watch, type ShallowRef } from 'vue'
import type { Watch } from '@shared/progress'
import { t } from '@shared/wording'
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
