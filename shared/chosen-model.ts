import type { Comparison, ModelName, ScoredModel } from './comparison'
import type { RunUse } from './run'
import { Fault } from './fault'
import type { Notice } from './notice'
import { rankedModels } from './verdict'

/** The run that a project uses: the one that it shows, or else the latest. */
export function chosenRun<Run extends { id: number }>(runs: readonly Run[], shownRun: number | null): Run | undefined {
  return runs.find(({ id }) => id === shownRun) ?? runs.at(-1)
}

/** The model that a run uses: the one that the user chose, or else the recommended one, or else the best. */
export function chosenModel(
  comparison: Comparison,
  chosen: ModelName | undefined,
): { model: ScoredModel; notices: Notice[] } {
  const models = rankedModels(comparison)
  const model = models.find(({ name }) => name === chosen) ?? models.at(0)
  if (!model) throw new Fault('no-data', 'fault.noModel')
  const noSignal: Notice = { code: 'no-signal', kind: 'chosen', columns: [], values: { model: model.name } }
  return { model, notices: comparison.recommended === null ? [noSignal] : [] }
}

export function thresholdOf(run: RunUse | undefined): number {
  return run?.threshold ?? 0.5
}
