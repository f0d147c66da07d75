import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { canBeFeature, choicesFor, compareSpecOf, type Choices } from '@shared/settings'
import { changedInputs } from '@shared/staleness'
import { call } from '../call'
import { useAnswer } from './answer'
import { useProject } from './project'
import { useWork } from './work'

/** The runs, and how they stand against the user's present choices. */
export const useComparison = defineStore('comparison', () => {
  const project = useProject()
  const work = useWork()

  const spec = computed(() => {
    const target = project.usableTarget
    if (!target) return null
    const asked = compareSpecOf(project.settings, target.name)
    // A column may have gone, changed type or become the target since it was ticked.
    const usable = (name: string): boolean => {
      const column = project.columnsByName.get(name)
      return !!column && canBeFeature(column, target)
    }
    return { ...asked, features: asked.features?.filter(usable) ?? null, exclude: asked.exclude.filter(usable) }
  })
  const changesSince = computed(() => {
    const now = spec.value && { spec: spec.value, dataKey: project.dataset.key }
    return new Map(project.runs.map((run) => [run.id, now ? changedInputs(run, now) : ['target' as const]]))
  })
  const currentRun = computed(() => project.runs.findLast(({ id }) => !changesSince.value.get(id)?.length))
  const shownRun = computed(
    () => project.runs.find(({ id }) => id === project.settings.shownRun) ?? project.runs.at(-1),
  )
  const { current: result } = useAnswer('compare.result', () => shownRun.value?.id ?? null)
  const runsUnderWay = shallowRef(0)

  let closing = new AbortController()
  watch(
    () => project.id,
    () => {
      closing.abort()
      closing = new AbortController()
    },
  )

  function show(id: number): void {
    if (id !== project.settings.shownRun) project.show({ shownRun: id, shownModel: null })
  }

  // Going back to the choices of an earlier run, by undoing for instance, brings back that run.
  watch([() => project.id, () => currentRun.value?.id], ([projectId, runId], [earlierProjectId]) => {
    if (projectId === earlierProjectId && runId !== undefined) show(runId)
  })

  /** Shows the comparison for the present choices, and makes it first if no run has. */
  async function run(): Promise<void> {
    const asked = spec.value
    if (!asked) return
    project.show({ step: 'compare' })
    if (currentRun.value) return show(currentRun.value.id)
    work.fault = null
    runsUnderWay.value++
    const made = await work.perform(({ signal, onProgress }) =>
      call('compare.run', asked, { onProgress, signal: AbortSignal.any([signal, closing.signal]) }),
    )
    if (made) {
      project.addRun(made)
      show(made.id)
    }
    runsUnderWay.value--
  }

  function runWith(change: Partial<Choices>): Promise<void> {
    void project.choose(change)
    return run()
  }

  function restoreChoices(): void {
    if (shownRun.value) void project.choose(choicesFor(shownRun.value.spec))
  }

  const running = computed(() => runsUnderWay.value > 0)
  return { spec, changesSince, currentRun, shownRun, result, running, run, runWith, show, restoreChoices }
})
