import { until } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Origin, ProjectStatus, ProjectView } from '@shared/calls/project'
import { thresholdOf } from '@shared/chosen-model'
import type { RunSummary, RunUse } from '@shared/run'
import { unitOf, type Dataset } from '@shared/dataset'
import type { Watch } from '@shared/progress'
import { choicesOf, defaultSettings, withDerived, type Choices, type Settings, type View } from '@shared/settings'
import { targetFault } from '@shared/target'
import { call } from '../call'
import { useWork } from './work'

const NO_DATA: Dataset = { key: '', rows: 0, columns: [], notices: [] }

/** What Undo and Redo go back to. */
interface Snapshot {
  choices: Choices
  version: string
  /** For a change of one run's threshold or stakes. */
  run?: RunUse & { id: number }
}

/** The open project. Its values are replaced, never changed in place. */
export const useProject = defineStore('project', () => {
  const work = useWork()
  /** Null on the Start screen. */
  const id = shallowRef<string | null>(null)
  const status = shallowRef<ProjectStatus>({ name: '', path: null, changed: false })
  const dataset = shallowRef(NO_DATA)
  const settings = shallowRef(defaultSettings)
  const runs = shallowRef<RunSummary[]>([])
  const version = shallowRef('')
  const past = shallowRef<Snapshot[]>([])
  const future = shallowRef<Snapshot[]>([])
  let stored = { settings: settings.value, past: past.value, future: future.value }

  const columnsByName = computed(() => new Map(dataset.value.columns.map((column) => [column.name, column])))
  /** Undefined until one is chosen, or when the data no longer has it. */
  const target = computed(() =>
    settings.value.target === null ? undefined : columnsByName.value.get(settings.value.target),
  )
  /** The target, if it can be predicted. */
  const usableTarget = computed(() =>
    target.value && !targetFault(target.value, dataset.value.rows, settings.value) ? target.value : undefined,
  )

  /** What Explore asks about. */
  const targetChoice = computed(() => {
    const { target: name, positive, weights } = settings.value
    return { target: name ?? '', positive, ...(weights !== null && { weights }) }
  })

  /** The columns that are left out, of those that the data still has. */
  const excluded = computed(() =>
    withDerived(settings.value.excluded, settings.value.preparation).filter((name) => columnsByName.value.has(name)),
  )

  function snapshot(runId?: number): Snapshot {
    const run = runs.value.find(({ id }) => id === runId)
    return {
      choices: choicesOf(settings.value),
      version: version.value,
      run: run && { id: run.id, threshold: thresholdOf(run), stakes: run.stakes ?? null },
    }
  }

  /** Shows a project that the main process opened, or gave other data. */
  function adopt(
    view: ProjectView,
    history: { past: Snapshot[]; future: Snapshot[] } = { past: [], future: [] },
  ): void {
    const known = new Set([view.version, ...view.otherVersions])
    const reachable = (all: Snapshot[]): Snapshot[] =>
      all.slice(all.findLastIndex((one) => !known.has(one.version)) + 1)
    past.value = reachable(history.past)
    future.value = reachable(history.future)
    version.value = view.version
    id.value = view.id
    status.value = view.status
    dataset.value = view.dataset
    settings.value = view.settings
    runs.value = view.runs
    stored = { settings: view.settings, past: past.value, future: future.value }
  }

  /** Shows the change at once, and takes it back if the main process refuses it. */
  async function store(change: Partial<Settings>): Promise<boolean> {
    const next = { settings: { ...settings.value, ...change }, past: past.value, future: future.value }
    const sentFor = id.value
    settings.value = next.settings
    const answer = await work.perform((watch) => call('project.setSettings', next.settings, watch))
    if (id.value !== sentFor) return false
    if (answer) {
      stored = next
      // The reply can arrive after a later change, so it never takes the mark away.
      if (answer.changed) markChanged()
      dataset.value = answer.dataset ?? dataset.value
    } else if (settings.value === next.settings) {
      settings.value = stored.settings
      past.value = stored.past
      future.value = stored.future
    }
    return !!answer
  }

  /** Makes a change that can be undone. False if it was refused. */
  function choose(change: Partial<Choices>): Promise<boolean> {
    past.value = [...past.value, snapshot()]
    future.value = []
    work.fault = null
    return store(change)
  }

  /** Shows the change at once, and takes it back if the main process refuses it. */
  async function storeRunUse(use: RunUse & { id: number }): Promise<void> {
    const before = runs.value
    const after = before.map((run) => (run.id === use.id ? { ...run, ...use } : run))
    setRuns(after)
    if (!(await work.perform(() => call('runs.use', use))) && runs.value === after) runs.value = before
  }

  function decide(runId: number, use: Omit<RunUse, 'model'>): Promise<void> {
    past.value = [...past.value, snapshot(runId)]
    future.value = []
    stored = { ...stored, past: past.value, future: future.value }
    return storeRunUse({ id: runId, ...use })
  }

  function show(change: Partial<View>): void {
    void store(change)
  }

  let lastDataChange: Promise<unknown> = Promise.resolve()
  /** Reads the data in another way, or replaces it, as a change that can be undone. Such changes take turns. */
  async function changeData(ask: (watch: Watch) => Promise<ProjectView | null>): Promise<boolean> {
    const earlier = lastDataChange
    const change = async (watch: Watch): Promise<boolean> => {
      await earlier
      const view = await ask(watch)
      if (view) adopt(view, { past: [...past.value, snapshot()], future: [] })
      return !!view
    }
    return !!(await (lastDataChange = work.perform(change, { blocking: true })))
  }

  async function travel(from: 'past' | 'future', to: 'past' | 'future'): Promise<void> {
    while (work.blocked) await until(() => work.blocked).toBe(false)
    const history = { past: past.value, future: future.value }
    const goal = history[from].at(-1)
    if (!goal) return
    history[from] = history[from].slice(0, -1)
    history[to] = [...history[to], snapshot(goal.run?.id)]
    if (goal.version !== version.value) {
      return work.perform(async (watch) => adopt(await call('data.restore', goal, watch), history), { blocking: true })
    }
    past.value = history.past
    future.value = history.future
    await (goal.run ? storeRunUse(goal.run) : store(goal.choices))
  }

  async function open(origin: Origin): Promise<void> {
    const view = await work.perform((watch) => call('project.open', origin, watch), { blocking: true })
    // Even an open that failed may have saved the project first.
    const current = view ?? (await call('project.current', undefined))
    if (current && current.id === id.value) status.value = current.status
    else if (current) adopt(current)
  }

  async function save(askWhere = false): Promise<void> {
    const saved = await work.perform((watch) => call('project.save', { askWhere }, watch), { blocking: true })
    if (saved) status.value = saved
  }

  async function close(): Promise<void> {
    if (!(await work.perform(() => call('project.close', undefined), { blocking: true }))) return
    id.value = null
    dataset.value = NO_DATA
    settings.value = defaultSettings
    runs.value = []
  }

  function setRuns(changed: RunSummary[]): void {
    runs.value = changed
    markChanged()
  }

  function markChanged(): void {
    status.value = { ...status.value, changed: true }
  }

  return {
    id,
    status,
    dataset,
    settings,
    runs,
    version,
    columnsByName,
    target,
    usableTarget,
    targetChoice,
    excluded,
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    undo: () => travel('past', 'future'),
    redo: () => travel('future', 'past'),
    unitOf: (name: string) => unitOf(columnsByName.value.get(name)),
    setRuns,
    addRun: (run: RunSummary) => setRuns([...runs.value, run]),
    adopt,
    changeData,
    storeRunUse,
    decide,
    choose,
    show,
    open,
    save,
    close,
  }
})
