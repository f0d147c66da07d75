import { shallowRef } from 'vue'
import type { PreparationStep } from '@shared/preparation'
import { choicesOf } from '@shared/settings'
import { withStep } from '@shared/step-edits'
import type { Append } from '@shared/steps/append'
import { call } from '../../../call'
import { useProject } from '../../../stores/project'
import { useWork } from '../../../stores/work'

/** The step whose dialog is open. A new one has the place just past the last. */
export const edited = shallowRef<{ step: PreparationStep; place: number }>()

export function editStep(step: PreparationStep, place = useProject().settings.preparation.length): void {
  edited.value = { step, place }
}

export function appendsBefore(steps: readonly PreparationStep[], place: number): Append[] {
  return steps.slice(0, place).filter((step) => step.kind === 'append')
}

/** A row that was already there may no longer be, once an earlier append has changed or gone. */
function withKnownRows(steps: PreparationStep[], from: number): Promise<PreparationStep[] | undefined> {
  return useWork().perform(
    async (watch) => {
      const renewed = [...steps]
      for (const [place, step] of steps.entries()) {
        if (place < from || step.kind !== 'append') continue
        const review = await call('append.review', { earlier: appendsBefore(renewed, place), step }, watch)
        if (!review.fault) renewed[place] = { ...step, known: review.step.known }
      }
      return renewed
    },
    { blocking: true },
  )
}

/** Puts a step at its place, or with null removes the one there. False if the change was refused. */
export async function putStep(step: PreparationStep | null, place: number): Promise<boolean> {
  const { settings, dataset, choose } = useProject()
  const choices = withStep(choicesOf(settings), step, place, dataset.skippedSteps?.includes(place))
  if (settings.preparation.at(place)?.kind !== 'append') return choose(choices)
  const preparation = await withKnownRows(choices.preparation, step ? place + 1 : place)
  return !!preparation && choose({ ...choices, preparation })
}
