import type { CompareSpec, ModelChoice, ModelName, Term, Validation } from '@shared/comparison'
import { Fault } from '@shared/fault'
import type { Notice } from '@shared/notice'
import { range, sum } from '../compute/arrays'
import type { Executor } from '../compute/executor'
import type { Target } from '../families/target'
import { chooseColumns } from '../matrix/columns'
import { describeTerms } from '../matrix/design'
import { setProblem } from '../matrix/problem'
import { strongestFeatures, targetScaling, widthOf } from '../matrix/scaling'
import type { Problem } from '../matrix/training'
import { checkGrid, models } from '../models'
import type { Shape } from '../models/model'
import { withShortlists } from '../selection/shortlists'
import { foldAdvice } from './fold-advice'
import { foldedRows, type Fold } from './folds'
import type { Context } from './trials'

/** With nothing to tune, a fit needs no folds; but a line through three points says nothing. */
const FEWEST_ROWS_TO_FIT = 4

/** The rows, folds and models of a comparison or a fit. */
export interface ComparisonPlan {
  problem: Problem
  target: Target
  terms: Term[]
  folds: Fold[]
  validation: Validation
  shape: Shape
  /** Every model that was asked for, in the user's order, with the reason if it cannot run. */
  entrants: (ModelChoice & { skipped: 'wide' | 'target' | null })[]
  notices: Notice[]
}

export function contextFor(
  { problem, terms, entrants, shape, validation }: ComparisonPlan,
  names: ModelName[],
): Context {
  // Which features are the top ones depends on held-out targets, so a grid follows the most terms that they could have.
  const counts = problem.design.features
    .map(({ firstTerm, termCount }) => (terms[firstTerm]?.sd ? termCount : 0))
    .sort((a, b) => b - a)
  const widest = { ...shape, terms: sum(counts.slice(0, problem.top ?? Infinity)) }
  const entries = entrants
    .filter(({ name }) => names.includes(name))
    .flatMap(({ name, grid }) => models[name].series(grid, widest).map((series) => ({ model: name, series })))
  return { problem, entries, seed: validation.seed }
}

/** Logistic regression stands in for OLS on a yes/no target. */
function entrantsFor(choices: ModelChoice[], yesNo: boolean): ComparisonPlan['entrants'] {
  const grids = new Map(choices.map(({ name, grid }) => [yesNo && name === 'ols' ? 'logistic' : name, grid]))
  return [...grids].map(([name, grid]) => ({
    name,
    grid,
    skipped: models[name].takes[yesNo ? 'yesNo' : 'amounts'] ? null : 'target',
  }))
}

/** With nothing to tune there is nothing to nest, so two folds will do if the user's settings lead to them. */
function validationFor({ validation, models: choices }: CompareSpec): Validation {
  const tunes = choices.some(({ name, grid }) => models[name].parameters.some((own) => grid[own.name]?.length !== 1))
  const isDefault = validation.by === 'random' && validation.folds === null
  return tunes || isDefault ? validation : { ...validation, nested: false }
}

/** `asAmount` fits a yes/no target as the numbers 0 and 1, which sums can stand for. */
export async function planComparison(
  executor: Executor,
  spec: CompareSpec,
  crossValidated: boolean,
  { asAmount = false } = {},
): Promise<ComparisonPlan> {
  const { table } = executor
  const { top } = spec
  const validation = validationFor(spec)
  for (const choice of spec.models) checkGrid(choice, { rows: sum(table.chunkSizes), terms: table.columns.length })
  const reserved = validation.by === 'random' ? null : validation.column
  const chosen = chooseColumns(table, spec, crossValidated ? undefined : FEWEST_ROWS_TO_FIT, reserved)
  const { target } = chosen
  const kind = target.response.kind === 'yes-no' ? 'yesNo' : 'amount'
  const entrants = entrantsFor(spec.models, kind === 'yesNo')
  if (entrants.every(({ skipped }) => skipped))
    throw new Fault('bad-target', `fault.target.${kind}Model`, {
      column: spec.target,
      models: entrants.map(({ name }) => name),
    })

  const { layout, folds } = foldedRows(executor, target, crossValidated ? validation : undefined)
  const fitted: Target = asAmount ? { ...target, response: { kind: 'amount' } } : target
  const { problem: whole, notices } = await setProblem(executor, layout, { ...chosen, target: fitted }, top)
  const problem = await withShortlists(executor, whole, folds, spec)
  if (crossValidated && validation.by === 'random') notices.push(...foldAdvice(table, target.column))
  const { design } = problem
  const [shape, ...parts] = [range(0, layout.blocks), ...folds.map((fold) => fold.training)].map((blocks) => ({
    rows: targetScaling(design, blocks).rows,
    terms: widthOf(design, strongestFeatures(design, blocks, top)),
  }))
  const cramped = [...parts, shape].find(({ rows, terms }) => terms >= rows)
  for (const entrant of entrants) {
    if (!cramped || entrant.skipped || !('needsMoreRowsThanColumns' in models[entrant.name])) continue
    const values = { ...cramped, model: entrant.name }
    entrant.skipped = 'wide'
    if (entrants.every(({ skipped }) => skipped)) throw new Fault('wide', 'fault.wide', values)
    notices.push({ code: 'wide', columns: [], values })
  }
  return { problem, target, terms: describeTerms(table, design), folds, validation, shape, entrants, notices }
}
