import type { Upgrade } from './upgrade'

const FORMER = ['elastic-net', 'lasso', 'ols', 'ridge']
const ADDED = ['curves', 'boosting', 'time-series']

function areFormerDefaults(models: { name: string; grid: object }[] = []): boolean {
  const names = models.map(({ name }) => name).sort()
  return String(names) === String(FORMER) && models.every(({ grid }) => !Object.keys(grid).length)
}

/** A project that kept the four default models gets the newer ones too, for its next run. Its runs stay current. */
export const defaultModels: Upgrade = {
  project({ settings }) {
    if (settings && areFormerDefaults(settings.models))
      Object.assign(settings, { models: [...settings.models, ...ADDED.map((name) => ({ name, grid: {} }))] })
  },
  run({ summary }, { settings }) {
    if (areFormerDefaults(settings?.models) && areFormerDefaults(summary.spec.models)) summary.formerDefaults = true
  },
}
