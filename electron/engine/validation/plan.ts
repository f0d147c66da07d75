import type { CompareSpec, ModelChoice, ModelName, Term, Validation } from '@shared/comparison'
import { Fault } from '@shared/fault'
import type { Notice } from '@shared/notice'
import { isDependent, type RowSplit } from '@shared/split'
import { range, sum } from '../compute/arrays'
import type { Executor } from '../compute/executor'
import { families } from '../families'
import type { Family } from '../families/family'
import type { Target } from '../families/target'
import { chooseColumns, type ChosenColumns } from '../matrix/columns'
import { onCompleteRows } from '../matrix/complete-rows'
import { datingOf } from '../matrix/dating'
import { describeTerms, type Design } from '../matrix/design'
import { setProblem } from '../matrix/problem'
import { strongestFeatures, targetScaling, widthOf } from '../matrix/scaling'
import type { Problem } from '../matrix/training'
import { checkGrid, models } from '../models'
import type { Setting, Shape } from '../models/model'
import { withShortlists } from '../selection/shortlists'
import { factorWork } from '../solvers/factor'
import { featuresInTime } from './features-in-time'
import { foldedRows, type Fold } from './folds'
import { reservedBy, splitFor } from './split'
import type { Batch } from './trials'

/** With nothing to tune, a fit needs no folds; but a line through three points says nothing. */
const FEWEST_ROWS_TO_FIT = 4
/** The multiplications that one fit without a penalty may spend on factorising, and how often a likelihood does so. */
const [MOST_FACTOR_WORK, NEWTON_STEPS] = [5e9, 10]

/** Without a penalty, a level of a few rows is fitted to their noise. One category may have this many such levels. */
const RARE_LEVELS = { rows: 10, most: 100 }

const UNFIT = {
  amount: 'fault.target.amountModel',
  log: 'fault.target.amountModel',
  count: 'fault.target.countModel',
  'yes-no': 'fault.target.yesNoModel',
} as const

/** The rows, folds and models of a comparison or a fit. */
export interface ComparisonPlan {
  problem: Problem
  target: Target
  terms: Term[]
  folds: Fold[]
  validation: Validation
  split: RowSplit
  shape: Shape
  /** Every model that was asked for, in the user's order, with the reason if it cannot run. */
  models: (ModelChoice & { skipped: 'wide' | 'target' | null })[]
  notices: Notice[]
}

export function settingOf({
  problem,
  validation,
  split,
}: Pick<ComparisonPlan, 'problem' | 'validation' | 'split'>): Setting {
  return { problem, seed: validation.seed, isOrdered: split.kind === 'time' }
}

export function batchOf(
  { problem, terms, models: planned, shape, validation, split }: ComparisonPlan,
  names: ModelName[],
): Batch {
  // Which features are the top ones depends on held-out targets, so a grid follows the most terms that they could have.
  const counts = problem.design.features
    .map(({ firstTerm, termCount }) => (terms[firstTerm]?.sd || termCount > 1 ? termCount : 0))
    .sort((a, b) => b - a)
  const widest = { ...shape, terms: sum(counts.slice(0, problem.top ?? Infinity)) }
  const entries = names.flatMap((model) => {
    const grid = planned.find(({ name }) => name === model)?.grid ?? {}
    return models[model].series(grid, widest).map((series) => ({ model, series }))
  })
  return { ...settingOf({ problem, validation, split }), entries }
}

/** Each model, or the one that stands in for it on such a target. */
function modelsFor(asked: ModelChoice[], family: Family, { kind }: RowSplit): ComparisonPlan['models'] {
  const choices = asked.filter(({ name }) => kind === 'time' || !models[name].needsTime)
  if (!choices.length) throw new Fault('bad-option', 'fault.time.needed', { model: asked[0].name })
  const standIn = (name: ModelName): ModelName =>
    Object.values(models).find((other) => other.standsInFor === name && other.takes(family))?.name ?? name
  const grids = new Map(choices.map(({ name, grid }) => [standIn(name), grid]))
  return [...grids].map(([name, grid]) => ({ name, grid, skipped: models[name].takes(family) ? null : 'target' }))
}

/** Skips the models without a penalty where they have too few rows, or would hold all others up. */
function skipUnpenalised({ problem: { design, top }, folds, shape, terms, models: planned }: ComparisonPlan): Notice[] {
  const parts = folds.map(({ training }) => shapeOn(design, training, top))
  const cramped = [...parts, shape].find(({ rows, terms }) => terms >= rows)
  const offered = strongestFeatures(design, range(0, design.layout.blocks), top).map((own) => design.features[own])
  const largest = offered.reduce((most, { termCount }) => Math.max(most, termCount), 0)
  const isRare = ({ mean }: Term): boolean => mean * shape.rows < RARE_LEVELS.rows
  const thin = offered
    .filter(
      ({ firstTerm, termCount }) =>
        terms.slice(firstTerm, firstTerm + termCount).filter(isRare).length > RARE_LEVELS.most,
    )
    .map(({ firstTerm }) => terms[firstTerm].column)
  const steps = families[design.family].isQuadratic ? 1 : NEWTON_STEPS
  const isSlow = design.shape === 'sparse' && steps * factorWork(shape.terms, largest) > MOST_FACTOR_WORK
  return planned.flatMap((model): Notice[] => {
    if (model.skipped || !models[model.name].needsMoreRowsThanColumns) return []
    const isAlone = planned.every((other) => other === model || other.skipped)
    const values = { ...(cramped ?? shape), model: model.name }
    if (cramped && isAlone) throw new Fault('wide', 'fault.wide', values)
    if (!cramped && (isAlone || !(isSlow || thin.length))) return []
    model.skipped = 'wide'
    if (!cramped && !isSlow) return [{ code: 'wide', kind: 'rare', columns: thin, values }]
    return [{ code: 'wide', kind: cramped ? undefined : 'levels', columns: [], values }]
  })
}

function shapeOn(design: Design, blocks: number[], top: number | null): Shape {
  return { rows: targetScaling(design, blocks).rows, terms: widthOf(design, strongestFeatures(design, blocks, top)) }
}

/** With nothing to tune there is nothing to nest, so two folds will do if the user's settings lead to them. */
function validationFor({ validation, models: choices }: CompareSpec): Validation {
  const tunes = choices.some(({ name, grid }) => models[name].parameters.some((own) => grid[own.name]?.length !== 1))
  const isDefault = ['auto', 'random'].includes(validation.by) && validation.folds === null
  return tunes || isDefault ? validation : { ...validation, nested: false }
}

export interface PlanOptions extends Pick<ChosenColumns, 'references'> {
  /** Fits any response by least squares, which sums can stand for: a yes/no target as 0 and 1. */
  asAmount?: boolean
  /** Rows with a blank in one of these columns take no part. */
  completeIn?: number[]
}

export async function planComparison(
  executor: Executor,
  spec: CompareSpec,
  crossValidated: boolean,
  { asAmount = false, completeIn = [], references }: PlanOptions = {},
): Promise<ComparisonPlan> {
  const { table } = executor
  const { top } = spec
  const validation = validationFor(spec)
  for (const choice of spec.models) checkGrid(choice, { rows: sum(table.chunkSizes), terms: table.columns.length })
  for (const { name, grid } of spec.models) models[name].checkColumns?.(grid, table)
  const split = splitFor(executor, spec, validation)
  const chosen = chooseColumns(table, spec, crossValidated ? undefined : FEWEST_ROWS_TO_FIT, reservedBy(split))
  const target = onCompleteRows(table, chosen.target, completeIn)
  const planned = modelsFor(spec.models, families[target.response.kind], split)
  if (planned.every(({ skipped }) => skipped))
    throw new Fault('bad-target', UNFIT[target.response.kind], {
      column: spec.target,
      models: planned.map(({ name }) => name),
    })

  const { layout, folds } = foldedRows(executor, target, crossValidated ? { ...validation, split } : undefined)
  const fitted: Target = asAmount ? { ...target, response: { kind: 'amount' } } : target
  const { problem: whole, notices } = await setProblem(
    executor,
    layout,
    { ...featuresInTime(table, layout, split, chosen), target: fitted, references },
    top,
  )
  const dating = planned.some(({ name }) => models[name].needsTime) && { dating: datingOf(table, layout, split) }
  const inner = validation.nested ? folds.flatMap((fold) => fold.inner) : []
  const problem = await withShortlists(
    executor,
    settingOf({ problem: isDependent(split) ? { ...whole, split, ...dating } : whole, validation, split }),
    { scored: folds, inner },
    spec,
  )
  const { design } = problem
  const shape = shapeOn(design, range(0, layout.blocks), top)
  const plan = {
    problem,
    target,
    terms: describeTerms(table, design),
    folds,
    validation,
    split,
    shape,
    models: planned,
    notices,
  }
  notices.push(...skipUnpenalised(plan))
  return plan
}
