import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { chosenRun } from '@shared/chosen-model'
import type { CompareSpec, Comparison } from '@shared/comparison'
import type { Progress } from '@shared/progress'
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
  const shownRun = computed(() => chosenRun(project.runs, project.settings.shownRun))
  const stored = useAnswer('compare.result', () => shownRun.value?.id ?? null)
  const result = stored.current
  const runsUnderWay = shallowRef(0)

  const arriving = shallowRef<{ spec: CompareSpec; dataKey: string; result: Comparison }>()
  /** The models that have finished while others have not, unless the choices have moved on. */
  const partial = computed(() => {
    const now = spec.value && { spec: spec.value, dataKey: project.dataset.key }
    return arriving.value && now && !changedInputs(arriving.value, now).length ? arriving.value.result : undefined
  })
  // A run counts as running until its stored result can be shown, so that the screen is never empty between the two.
  const running = shallowRef(false)
  watch(
    [runsUnderWay, result, stored.stopped, shownRun],
    () => {
      if (runsUnderWay.value) running.value = true
      else if (result.value || stored.stopped.value || !shownRun.value) {
        running.value = false
        arriving.value = undefined
      }
    },
    { flush: 'sync' },
  )

  /** Fetches the comparison so far each time that progress tells of another model. */
  function follower(asked: CompareSpec): (progress: Progress) => Promise<void> {
    const dataKey = project.dataset.key
    let fetched = 0
    return async ({ scored = 0 }) => {
      if (scored <= fetched) return
      fetched = scored
      const soFar = await call('compare.soFar', asked).catch(work.report)
      if (soFar && runsUnderWay.value) arriving.value = { spec: asked, dataKey, result: soFar }
    }
  }

  let closing = new AbortController()
  watch(
    () => project.id,
    () => {
      arriving.value = undefined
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

  /** Shows the comparison for the present choices, and makes it first if no run has finished it. */
  async function run(): Promise<void> {
    const asked = spec.value
    if (!asked) return
    project.show({ step: 'compare' })
    if (currentRun.value && !currentRun.value.stopped) return show(currentRun.value.id)
    work.fault = null
    if (project.settings.shownModel) project.show({ shownModel: null })
    runsUnderWay.value++
    const follow = follower(asked)
    const made = await work.perform(({ signal, onProgress }) =>
      call('compare.run', asked, {
        signal: AbortSignal.any([signal, closing.signal]),
        onProgress(progress) {
          onProgress(progress)
          void follow(progress)
        },
      }),
    )
    if (made) {
      project.addRun(made)
      // A model that the user picked while the others ran stays picked.
      project.show({ shownRun: made.id })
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

  return { spec, changesSince, currentRun, shownRun, result, partial, running, run, runWith, show, restoreChoices }
})
