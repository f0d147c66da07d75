import type { Column } from '@shared/dataset'
import { compile } from '@shared/formula/compile'
import { lagsIn } from '@shared/formula/earlier'
import type { Expression } from '@shared/expression/expression'
import type { StepOf } from '@shared/preparation'
import { scaleFrom } from '@shared/scales'
import type { History } from '@shared/steps/row-order'
import type { Draft } from '../draft'
import { numbersOf, orderedEvaluatorOf, wordsOf } from '../formula-series'

/** The file's columns behind a formula: those of the row itself, and those of earlier periods alone. */
function originsOf(expression: Expression, of: string[], draft: Draft): Pick<Column, 'madeFrom' | 'madeFromEarlier'> {
  const uses = lagsIn(expression)
  const lags = new Map<string, number>()
  for (const input of of) {
    const { madeFrom = [input], madeFromEarlier = [] } = draft.need(input).column
    const own = uses.flatMap(([name, lag]) => (name === input ? lag : []))
    for (const { column, lag } of [...madeFrom.map((column) => ({ column, lag: 0 })), ...madeFromEarlier])
      lags.set(column, Math.min(lags.get(column) ?? Infinity, lag + (own.length && Math.min(...own))))
  }
  const { now = [], earlier } = Object.groupBy(lags, ([, lag]) => (lag ? 'earlier' : 'now'))
  return {
    madeFrom: now.map(([column]) => column),
    ...(earlier && { madeFromEarlier: earlier.map(([column, lag]) => ({ column, lag })) }),
  }
}

/** A run's step has the `history` that its new rows carry on from. */
export function addColumn(step: StepOf<'add-column'> & { history?: History }, draft: Draft): void {
  const { name, formula, of } = step
  const { type, expression, order } = compile(formula, draft.columns)
  const { evaluator, history } = orderedEvaluatorOf(expression, step, draft)
  const column: Column = {
    name,
    type: type === 'text' ? 'category' : type === 'date' ? type : 'number',
    ...{ missing: 0, min: null, max: null, mean: null, levelCount: null },
    identifier: false,
    unit: null,
    ...originsOf(expression, of, draft),
    ...(order && { scale: scaleFrom(order) }),
  }
  draft.add({ column, ...(type === 'text' ? wordsOf(evaluator, draft) : numbersOf(evaluator)), changed: true })
  if (history) draft.histories.push(history)
}
