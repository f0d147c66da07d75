import type { Comparison, ModelName, ScoredModel } from './comparison'
import { Fault } from './fault'
import type { Notice } from './notice'
import { lossOf, scoredModels } from './verdict'

/** The run that a project uses: the one that it shows, or else the latest. */
export function chosenRun<Run extends { id: number }>(runs: readonly Run[], shownRun: number | null): Run | undefined {
  return runs.find(({ id }) => id === shownRun) ?? runs.at(-1)
}

/** The model that a project uses: the one that it shows, or else the recommended one, or else the best. */
export function chosenModel(
  comparison: Comparison,
  shownModel: ModelName | null,
): { model: ScoredModel; notices: Notice[] } {
  const models = scoredModels(comparison).sort((a, b) => lossOf(a).loss - lossOf(b).loss)
  const named = (name: ModelName | null): ScoredModel | undefined => models.find((model) => model.name === name)
  const model = named(shownModel) ?? named(comparison.recommended) ?? models.at(0)
  if (!model) throw new Fault('no-data', 'fault.noModel')
  const noSignal: Notice = { code: 'no-signal', kind: 'chosen', columns: [], values: { model: model.name } }
  return { model, notices: comparison.recommended === null ? [noSignal] : [] }
}
