import { expressionOf } from '@shared/expression/added'
import { evaluate } from '@shared/expression/evaluate'
import { Fault } from '@shared/fault'
import type { StepOf } from '@shared/preparation'
import { FORMULA_INPUTS } from '@shared/steps/add-column'
import type { Draft } from '../draft'
import type { Series } from '../steps'

function addedSeries(step: StepOf<'add-column'>, inputs: Series[]): Series {
  const { name, levels } = step
  const expression = expressionOf(step)
  const madeFrom = [...new Set(inputs.flatMap(({ column }) => column.madeFrom ?? column.name))]
  const figures = { missing: 0, min: null, max: null, mean: null, levelCount: null }
  return {
    column: { name, type: levels.length ? 'category' : 'number', ...figures, identifier: false, unit: null, madeFrom },
    read(chunk) {
      const read = inputs.map((input) => ({ values: input.read(chunk) }))
      return evaluate(expression, read[0].values.length, (column) => read[step.of.indexOf(column)]).values
    },
    levels: () => levels,
    changed: true,
  }
}

export function addColumn(step: StepOf<'add-column'>, draft: Draft): void {
  const inputs = step.of.map((name) => draft.need(name))
  if (inputs.map(({ column }) => column.type).join() !== FORMULA_INPUTS[step.formula].join())
    throw new Fault('bad-option', 'step.fault.type', { columns: step.of })
  draft.add(addedSeries(step, inputs))
}
