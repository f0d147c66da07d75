import type { ModelChoice, ModelDescription, ModelName } from '@shared/comparison'
import { Fault } from '@shared/fault'
import { elasticNet } from './elastic-net'
import { lasso } from './lasso'
import type { Model } from './model'
import { ols } from './ols'
import { ridge } from './ridge'

const MOST_CANDIDATES = 5000

export const models: Record<ModelName, Model> = { ols, ridge, lasso, 'elastic-net': elasticNet }

export function describeModels(): ModelDescription[] {
  return Object.values(models).map(({ name, parameters }) => ({ name, parameters }))
}

export function checkGrid({ name: model, grid }: ModelChoice): void {
  for (const [name, values] of Object.entries(grid)) {
    const parameter = models[model].parameters.find((known) => known.name === name)
    if (!parameter) throw new Fault('bad-option', 'fault.parameter.unknown', { model, name })
    const { min, max } = parameter
    for (const value of values) {
      if (!(value >= min)) throw new Fault('bad-option', 'fault.parameter.min', { name, value, min })
      if (max !== null && value > max) throw new Fault('bad-option', 'fault.parameter.max', { name, value, max })
    }
  }
  const count = models[model].series(grid, false).reduce((total, { planned }) => total + planned, 0)
  if (count > MOST_CANDIDATES)
    throw new Fault('bad-option', 'fault.parameter.many', { model, count, max: MOST_CANDIDATES })
}
