import { compileTest } from '@shared/formula/compile'
import type { StepOf } from '@shared/preparation'
import type { Draft } from '../draft'
import { evaluatorOf } from '../formula-series'

export function where({ kind, formula, of }: StepOf<'keep-where'>, draft: Draft): void {
  const evaluator = evaluatorOf(compileTest(formula, draft.columns).expression, of, draft)
  draft.filters.push((chunk) => {
    const { values } = evaluator(chunk)
    return (row) => !!values[row] === (kind === 'drop-where')
  })
}
