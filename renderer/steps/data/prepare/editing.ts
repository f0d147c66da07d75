import { shallowRef } from 'vue'
import type { PreparationStep } from '@shared/preparation'
import { choicesOf } from '@shared/settings'
import { withStep } from '@shared/step-edits'
import { useProject } from '../../../stores/project'

/** The step whose dialog is open. A new one has the place just past the last. */
export const edited = shallowRef<{ step: PreparationStep; place: number }>()

export function editStep(step: PreparationStep, place = useProject().settings.preparation.length): void {
  edited.value = { step, place }
}

/** Puts a step at its place, or with null removes the one there. False if the change was refused. */
export function putStep(step: PreparationStep | null, place: number): Promise<boolean> {
  const { settings, dataset, choose } = useProject()
  return choose(withStep(choicesOf(settings), step, place, dataset.skippedSteps?.includes(place)))
}
