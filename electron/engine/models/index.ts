import type { ModelChoice, ModelDescription, ModelName, Parameter } from '@shared/comparison'
import { Fault } from '@shared/fault'
import type { MessageValues } from '@shared/wording'
import { sum } from '../compute/arrays'
import { families } from '../families'
import { boosting } from './boosting'
import { cart } from './cart'
import { curves } from './curves'
import { elasticNet } from './elastic-net'
import { knn } from './knn'
import { lars } from './lars'
import { lasso } from './lasso'
import { logistic } from './logistic'
import { plannedLength, type Model, type Shape } from './model'
import { neuralNet } from './neural-net'
import { ols } from './ols'
import { pcr } from './pcr'
import { pls } from './pls'
import { poisson } from './poisson'
import { ridge } from './ridge'
import { stepwise } from './stepwise'
import { svr } from './svr'
import { timeSeries } from './time-series'

const MOST_CANDIDATES = 5000

export const models: Record<ModelName, Model> = {
  ols,
  logistic,
  poisson,
  ridge,
  lasso,
  'elastic-net': elasticNet,
  curves,
  boosting,
  'time-series': timeSeries,
  pcr,
  pls,
  lars,
  stepwise,
  knn,
  cart,
  svr,
  'neural-net': neuralNet,
}

export function describeModels(): ModelDescription[] {
  return Object.values(models).map(({ name, kind, takes, parameters }) => ({
    name,
    kind,
    takes: Object.values(families).flatMap((family) => (takes(family) ? family.kind : [])),
    parameters,
  }))
}

function checkValue(parameter: Parameter, value: number | string): void {
  const refuse = (rule: 'options' | 'number' | 'whole' | 'min' | 'max', limit: MessageValues[string] = ''): Fault =>
    new Fault('bad-option', `fault.parameter.${rule}`, { name: parameter.name, value: String(value), limit })
  if ('options' in parameter) {
    if (!parameter.options.includes(String(value))) throw refuse('options', parameter.options.join(', '))
    return
  }
  if (typeof value !== 'number') throw refuse('number')
  if (parameter.whole && !Number.isInteger(value)) throw refuse('whole')
  if (value < parameter.min) throw refuse('min', parameter.min)
  if (parameter.max !== null && value > parameter.max) throw refuse('max', parameter.max)
}

export function candidateCount({ name, grid }: ModelChoice, shape: Shape): number {
  return sum(models[name].series(grid, shape).map(plannedLength))
}

export function checkGrid(choice: ModelChoice, shape: Shape): void {
  const model = choice.name
  for (const [name, values] of Object.entries(choice.grid)) {
    if (models[model].columnLists?.includes(name)) continue
    const parameter = models[model].parameters.find((known) => known.name === name)
    if (!parameter) throw new Fault('bad-option', 'fault.parameter.unknown', { model, name })
    for (const value of values) checkValue(parameter, value)
  }
  const count = candidateCount(choice, shape)
  if (count > MOST_CANDIDATES)
    throw new Fault('bad-option', 'fault.parameter.many', { model, count, max: MOST_CANDIDATES })
}
