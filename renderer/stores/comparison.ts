import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { chosenRun, thresholdOf } from '@shared/chosen-model'
import type { CompareSpec, Comparison, ModelName } from '@shared/comparison'
import type { RunSummary, RunUse } from '@shared/run'
import { withWishLists } from '@shared/drivers/wishes'
import type { Progress } from '@shared/progress'
import { unitIn } from '@shared/recipe'
import { renamedChoices } from '@shared/renames'
import { canBeFeature, choicesFor, compareSpecOf, type Choices } from '@shared/settings'
import { changedInputs, type Input } from '@shared/staleness'
import { call } from '../call'
import { useAnswer } from './answer'
import { useProject } from './project'
import { followComparison } from './so-far'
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
      return !!column && name !== asked.weights && canBeFeature(column, target)
    }
    const canBeWished = (name: string, wish: string): boolean =>
      usable(name) && (wish === 'keep' || project.columnsByName.get(name)?.type !== 'category')
    const models = asked.models.map((model) =>
      withWishLists(model, (names, wish) => names.filter((name) => canBeWished(name, wish))),
    )
    return { ...asked, models, features: asked.features?.filter(usable) ?? null, exclude: asked.exclude.filter(usable) }
  })
  function changesTo(then: { spec: CompareSpec; dataKey: string }): Input[] {
    return spec.value ? changedInputs(then, { spec: spec.value, dataKey: project.dataset.key }) : ['target']
  }
  /** The same figures in another currency are other data too. */
  function isOfOtherData({ dataKey, unit, spec: { target } }: RunSummary): boolean {
    return dataKey !== project.dataset.key || unit !== project.unitOf(target)
  }
  const changesSince = computed(
    () => new Map(project.runs.map((run) => [run.id, changesTo(isOfOtherData(run) ? { ...run, dataKey: '' } : run)])),
  )
  const currentRun = computed(() => project.runs.findLast(({ id }) => !changesSince.value.get(id)?.length))
  /** The current run lacks the models that have since become defaults. */
  const lacksNewModels = computed(
    () => !!currentRun.value?.formerDefaults && currentRun.value.spec.models.length < project.settings.models.length,
  )
  const shownRun = computed(() => chosenRun(project.runs, project.settings.shownRun))
  const stored = useAnswer('compare.result', () => shownRun.value?.id ?? null)
  const result = stored.current

  /** The run that was last started, until it ends. */
  const underWay = shallowRef<{ spec: CompareSpec; dataKey: string; controller: AbortController }>()
  /** What it compares, if the choices have moved on since. It goes on, and is kept under its own choices. */
  const outdated = computed(() =>
    underWay.value && changesTo(underWay.value).length ? underWay.value.spec : undefined,
  )
  const isAwaited = computed(() => !!underWay.value && !outdated.value)

  const arriving = shallowRef<{ spec: CompareSpec; dataKey: string; result: Comparison }>()
  /** The models that have finished while others have not, unless the choices have moved on. */
  const partial = computed(() =>
    arriving.value && !changesTo(arriving.value).length ? arriving.value.result : undefined,
  )
  // A run counts as running until its stored result can be shown, so that the screen is never empty between the two.
  const running = shallowRef(false)
  watch(
    [isAwaited, underWay, result, stored.stopped, shownRun],
    () => {
      if (isAwaited.value) running.value = true
      else if (underWay.value) running.value = false
      else if (result.value || stored.stopped.value || !shownRun.value) {
        running.value = false
        arriving.value = undefined
      }
    },
    { flush: 'sync' },
  )

  /** What the user chose among the models that have finished. It goes to the run, once there is one. */
  const earlyUse = shallowRef<RunUse>({})
  const isEarly = computed(() => !!partial.value && !!underWay.value)
  const use = computed((): RunUse | undefined => (isEarly.value ? earlyUse.value : shownRun.value))

  function chooseModel(model: ModelName): void {
    if (isEarly.value) earlyUse.value = { ...earlyUse.value, model }
    else if (shownRun.value && shownRun.value.model !== model)
      void project.storeRunUse({ id: shownRun.value.id, model })
  }

  function chooseThreshold(threshold: number): void {
    if (isEarly.value) earlyUse.value = { ...earlyUse.value, threshold }
    else if (shownRun.value) void project.decide(shownRun.value.id, { threshold })
  }

  function follower(asked: CompareSpec): (progress: Progress) => Promise<void> {
    const dataKey = project.dataset.key
    return followComparison(asked, (result) => {
      if (underWay.value?.spec === asked) arriving.value = { spec: asked, dataKey, result }
    })
  }

  watch(
    () => project.id,
    () => {
      arriving.value = undefined
      underWay.value?.controller.abort()
      underWay.value = undefined
    },
  )

  function show(id: number): void {
    if (id !== project.settings.shownRun) project.show({ shownRun: id })
  }

  // Going back to the choices of an earlier run, by undoing for instance, brings back that run.
  watch([() => project.id, () => currentRun.value?.id], ([projectId, runId], [earlierProjectId]) => {
    if (projectId === earlierProjectId && runId !== undefined) show(runId)
  })

  /** Shows the comparison for the present choices, and makes it first if no run has finished it or is making it. */
  async function run(): Promise<void> {
    const asked = spec.value
    if (!asked) return
    project.show({ step: 'compare' })
    if (isAwaited.value) return
    if (currentRun.value && !currentRun.value.stopped && !lacksNewModels.value) return show(currentRun.value.id)
    work.fault = null
    earlyUse.value = {}
    const [projectId, own] = [
      project.id,
      { spec: asked, dataKey: project.dataset.key, controller: new AbortController() },
    ]
    underWay.value = own
    const follow = follower(asked)
    const made = await work.perform(({ signal, onProgress }) =>
      call('compare.run', asked, {
        signal: AbortSignal.any([signal, own.controller.signal]),
        onProgress(progress) {
          onProgress(progress)
          void follow(progress)
        },
      }),
    )
    if (project.id !== projectId) return
    if (made && !project.runs.some(({ id }) => id === made.id)) project.addRun(made)
    if (underWay.value !== own) return
    if (made && Object.keys(earlyUse.value).length) void project.storeRunUse({ id: made.id, ...earlyUse.value })
    if (made && (isAwaited.value || !currentRun.value)) {
      project.show({ shownRun: made.id })
    }
    underWay.value = undefined
  }

  function runWith(change: Partial<Choices>): Promise<void> {
    void project.choose(change)
    return run()
  }

  /** A run's choices, under the names that its columns and levels now have. */
  function choicesNow(then: CompareSpec): ReturnType<typeof choicesFor> {
    const renames = project.settings.renames.filter(
      ({ kind, from }) => kind === 'level' || !project.columnsByName.has(from),
    )
    const own = project.settings.preparation.flatMap((step) =>
      step.kind === 'rename-column' && !project.columnsByName.has(step.from)
        ? { ...step, kind: 'column' as const }
        : [],
    )
    return renamedChoices(choicesFor(then), [...renames, ...own])
  }

  function restoreChoices(): void {
    if (shownRun.value) void project.choose(choicesNow(shownRun.value.spec))
  }

  return {
    spec,
    changesSince,
    currentRun,
    lacksNewModels,
    shownRun,
    result,
    partial,
    running,
    outdated,
    run,
    runWith,
    show,
    choicesNow,
    restoreChoices,
    isOfOtherData,
    chooseModel,
    chooseThreshold,
    modelName: computed(() => use.value?.model),
    threshold: computed(() => thresholdOf(use.value)),
    /** A run has its own record of units. One that is under way has the data's. */
    unitOf: ({ recipe }: Comparison, column: string) => (recipe ? unitIn(recipe, column) : project.unitOf(column)),
  }
})
