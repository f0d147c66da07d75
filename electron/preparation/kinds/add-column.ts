import type { Column } from '@shared/dataset'
import { compile } from '@shared/formula/compile'
import type { StepOf } from '@shared/preparation'
import { scaleFrom } from '@shared/scales'
import type { Draft } from '../draft'
import { evaluatorOf, numbersOf, wordsOf } from '../formula-series'

export function addColumn({ name, formula, of }: StepOf<'add-column'>, draft: Draft): void {
  const { type, expression, order } = compile(formula, draft.columns)
  const evaluator = evaluatorOf(expression, of, draft)
  const column: Column = {
    name,
    type: type === 'text' ? 'category' : type === 'date' ? type : 'number',
    ...{ missing: 0, min: null, max: null, mean: null, levelCount: null },
    identifier: false,
    unit: null,
    madeFrom: [...new Set(of.flatMap((input) => draft.need(input).column.madeFrom ?? input))],
    ...(order && { scale: scaleFrom(order) }),
  }
  draft.add({ column, ...(type === 'text' ? wordsOf(evaluator, draft) : numbersOf(evaluator)), changed: true })
}
