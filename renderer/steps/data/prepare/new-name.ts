import { computed, shallowRef, type ComputedRef, type Ref } from 'vue'
import type { Column } from '@shared/dataset'
import { t } from '@shared/wording'
import { useProject } from '../../../stores/project'

/** A name for a column, and why it will not do. It must be free both at its step and after the last. */
export function useNewName(given: string, before: Ref<Column[]>): { name: Ref<string>; fault: ComputedRef<string> } {
  const { columnsByName } = useProject()
  const name = shallowRef(given)
  const fault = computed(() => {
    const typed = name.value.trim()
    const isTaken =
      before.value.some((column) => column.name === typed) || (typed !== given && columnsByName.has(typed))
    return isTaken ? t('step.fault.nameTaken', { name: typed }) : ''
  })
  return { name, fault }
}
