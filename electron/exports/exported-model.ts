import type { ModelName, Response } from '@shared/comparison'
import { expressionOf } from '@shared/expression/added'
import {
  call,
  callOn,
  column,
  curve,
  match,
  rewrite,
  type Expression,
  type ModelFormula,
} from '@shared/expression/expression'
import type { Bounds, NoiseFactor } from '@shared/finish'
import { SUBPERIODS } from '@shared/part-of-year'
import type { RangeRule } from '@shared/range'
import type { Drift } from '@shared/range-drift'
import type { Input, Recipe } from '@shared/recipe'
import type { Feature } from '../engine/terms/features'
import type { Predictor } from '../prediction/predictor'
import { withSpellings } from './spellings'

/** All that the SQL and the calculator know of a model. */
export interface ExportedModel extends ModelFormula {
  model: ModelName
  target: string
  response: Response
  rows: number
  /** `cleaned` takes the column as it is given, and blanks its codes for "missing". */
  inputs: (Pick<Input, 'name' | 'type'> & { cleaned: Expression })[]
  /** Each after those that it needs. */
  added: { name: string; expression: Expression }[]
  /** What the training rows showed. */
  features: Feature[]
  recipe: Recipe
  range: RangeRule | null
  /** Sentences on what its user must supply. */
  needs?: string[]
  /** For a yes/no target: the probability from which a row is called yes. */
  threshold?: number
  /** What each of the range's columns multiplies its spread by. */
  factors: { name: string; expression: Expression }[]
}

function held({ min, max }: Bounds = {}, value: Expression): Expression {
  const raised = min === undefined ? value : call('max', value, min)
  return max === undefined ? raised : call('min', raised, max)
}

function factorOf(own: NoiseFactor): Expression {
  if ('knots' in own) return call('coalesce', curve(column(own.column), own.knots, own.factors), own.otherwise)
  const words = own.levels.map((level) => level ?? '')
  return match(column(own.column, 'text'), words, own.factors, own.otherwise)
}

export function exportedModelOf(
  { comparison: { target, response, rows }, model, recipe, features, range }: Predictor,
  formula: ModelFormula,
): ExportedModel {
  const spelled = (expression: Expression): Expression =>
    rewrite(expression, (node) => (node.kind === 'match' ? withSpellings(node, recipe) : node))
  return {
    ...formula,
    prediction: (sum) => held(model.bounds, formula.prediction(sum)),
    factors: (range?.columns ?? []).map((own) => ({ name: own.column, expression: spelled(factorOf(own)) })),
    model: model.name,
    target,
    response,
    rows,
    features,
    recipe,
    range,
    inputs: recipe.inputs.map(({ name, type, codes }) => {
      const given = column(name, type === 'number' || type === 'date' ? 'number' : 'text')
      return { name, type, cleaned: codes.reduce((value, code) => call('blankIf', value, code), given) }
    }),
    added: recipe.added.map((added) => ({ name: added.name, expression: spelled(expressionOf(added)) })),
    parts: formula.parts.map(({ name, expression }) => ({ name, expression: spelled(expression) })),
  }
}

/** How large errors are around a prediction. */
export function spreadOf({ log, spread: { least, base, slope, bends } }: RangeRule, value: Expression): Expression {
  const at = log ? call('ln', value) : value
  const bent = bends.map((bend) => call('multiply', bend.slope, call('max', 0, call('subtract', at, bend.at))))
  return call('max', least, callOn('add', [base, call('multiply', slope, at), ...bent]))
}

/** How far a range has widened by the row's date. */
export function driftByDate({ columns, opening, knots, shares, otherwise }: Drift): Expression {
  const [date, part] = columns.map((name) => column(name))
  const year = opening ? call('add', date, call('less', part, opening)) : date
  const moment = part ? call('add', call('multiply', SUBPERIODS, year), part) : date
  return call('coalesce', curve(moment, knots, shares), otherwise)
}

/** The low end of the range, then the high. `reach` is that of the levels that are new, and `drifted` is by date. */
export function endsOf(
  { log, below, above, newLevels, drift, bounds, whole }: RangeRule,
  { value, spread, reach, drifted }: Record<'value' | 'spread' | 'reach' | 'drifted', Expression>,
): Expression[] {
  const extras = [
    ...(newLevels ? [newLevels.relative ? call('multiply', reach, value) : reach] : []),
    ...(drift ? [call('multiply', call('multiply', (above - below) / 2, spread), drifted)] : []),
  ]
  const widened = (step: Expression, side: number): Expression => {
    const squares = [step, ...extras].map((own) => call('multiply', own, own))
    return call('multiply', side, call('sqrt', callOn('add', squares)))
  }
  const [low, high] = [below, above]
    .map((end) => call('multiply', end, spread))
    .map((step, end) => (extras.length ? widened(step, end ? 1 : -1) : step))
    .map((step) => (log ? call('multiply', value, call('exp', step)) : call('add', value, step)))
    .map((end) => held(bounds, end))
  return [whole ? call('floor', low) : low, high]
}
