import { DEFAULT_MODELS, type CompareSpec } from './comparison'
import type { Run } from './run'

export type Input = 'data' | 'target' | 'weights' | 'columns' | 'models' | 'folds'
type Inputs = Pick<Run, 'dataKey' | 'spec'> & { formerDefaults?: boolean }

const sorted = (names: readonly string[] | null): string[] | null => names && names.toSorted()

const parts: Record<Exclude<Input, 'data'>, (spec: CompareSpec) => unknown> = {
  target: ({ target, positive, logTarget, countTarget }) => [target, positive, logTarget, !!countTarget],
  weights: ({ weights }) => weights ?? null,
  columns: ({ features, exclude, known = [], top, topBy, oneOfTwins }) => [
    features ? { named: sorted([...new Set(features).difference(new Set(exclude))]) } : sorted(exclude),
    top && [top, topBy],
    oneOfTwins,
    sorted(known),
  ],
  models: ({ models, validation }) => [
    sorted(models.map(({ name, grid }) => JSON.stringify([name, Object.entries(grid).sort()]))),
    validation.oneSe,
  ],
  folds: ({ validation }) => Object.entries({ ...validation, oneSe: null }).sort(),
}

/** What differs between the inputs of a run and those of now. Nothing, if the run is current. */
export function changedInputs(then: Inputs, now: Inputs): Input[] {
  // New defaults are no change that the user made.
  const defaults = { ...then.spec, models: DEFAULT_MODELS.map((name) => ({ name, grid: {} })) }
  const specs = then.formerDefaults ? [then.spec, defaults] : [then.spec]
  const changed = Object.entries(parts).filter(([, part]) =>
    specs.every((spec) => JSON.stringify(part(spec)) !== JSON.stringify(part(now.spec))),
  )
  return [...(then.dataKey === now.dataKey ? [] : ['data']), ...changed.map(([name]) => name)] as Input[]
}
