// Makes a model of a learner that gives a coefficient for each term.
import type { LinearResult } from '@shared/comparison'
import { range, sum } from '../compute/arrays'
import type { Table } from '../compute/table'
import { scoped } from '../compute/workspace'
import { families } from '../families'
import type { Family } from '../families/family'
import { runsOf, type Layout, type Run } from '../matrix/layout'
import type { Scaling } from '../matrix/scaling'
import { momentsOf } from '../matrix/summaries'
import {
  leastSquaresOn,
  likelihoodOn,
  type LeastSquaresTraining,
  type LikelihoodTraining,
  type Objective,
  type Quadratic,
} from '../matrix/training'
import { expand } from '../solvers/expansion'
import type { Solutions } from '../solvers/solutions'
import { linearFitOf, linearResponder, predictLinear, type LinearFit, type LinearSet } from './linear-fit'
import { reportLinear } from './linear-report'
import type { Blocks, Model, ModelBasics, Purpose, Series, Setting, Shortcut, Trial } from './model'

export interface LinearLearner extends Omit<ModelBasics, 'takes'> {
  /** By default, every family that it has a way to fit. */
  takes?(family: Family): boolean
  /** A series' values as they come out on this training set. */
  absolute?(training: Objective & { scaling: Scaling }, series: Series): number[]
  /** For a quadratic family. */
  leastSquares?(training: LeastSquaresTraining, series: Series, purpose: Purpose): Solutions
  /** For any other. */
  likelihood?(training: LikelihoodTraining, series: Series, purpose: Purpose): Solutions
  /** Tunes on a likelihood's quadratic expansion, if it needs nothing but products. */
  quadratic?(training: Quadratic, series: Series, purpose: Purpose): Solutions
  /** Its number of non-zero terms is its degrees of freedom, so its path has an AIC and a BIC. */
  hasCriteria?: true
}

/** With fewer rows, in all or to a term, an expansion would save little, and be rough. */
const EXPANSION = { rows: 5000, rowsPerTerm: 5 }
/** The whole curve can rest on one with this many events to a term. With fewer, a light penalty lets terms separate. */
const EVENTS_PER_TERM = 10

const learners = new WeakMap<Model, LinearLearner>()

function solve(learner: LinearLearner, training: LinearSet['training'], series: Series, purpose: Purpose): Solutions {
  const solutions =
    'likelihood' in training
      ? learner.likelihood?.(training, series, purpose)
      : learner.leastSquares?.(training, series, purpose)
  if (!solutions) throw new TypeError(`${learner.name} cannot take this target`)
  return solutions
}

function prepare(table: Table, { problem }: Setting, { training, tested }: Blocks, purpose: Purpose): LinearSet {
  const { design } = problem
  const trainingOn = families[design.family].isQuadratic ? leastSquaresOn : likelihoodOn
  return { design, purpose, training: trainingOn(table, problem, training, purpose === 'tuning' ? tested : []) }
}

/** The rows of each block, in a design matrix of them all. */
function runsWithin(layout: Layout, blocks: number[]): Map<number, Run[]> {
  const runs = new Map<number, Run[]>(blocks.map((block) => [block, []]))
  let at = 0
  runsOf(layout, blocks).forEach(([from, to], run) =>
    runs.get(blocks[run % blocks.length])?.push([at, (at += to - from)]),
  )
  return runs
}

const byExpansion: Shortcut = {
  suits({ design }, isShown) {
    const { isQuadratic, isBinary } = families[design.family]
    const [rows, terms] = [design.layout.targets.length, design.featureOfTerm.length]
    if (isQuadratic || rows < Math.max(EXPANSION.rows, EXPANSION.rowsPerTerm * terms)) return false
    // Only a curve that scores nothing may depend on the responses of all rows.
    if (!isShown) return true
    const { meanX: mean, xx, weight } = momentsOf(design.summaries, design.target.cell, range(0, design.layout.blocks))
    const share = isBinary ? Math.min(mean, 1 - mean) : mean ** 2 / (mean ** 2 + xx / weight)
    return !design.shortlists && rows * share >= EVENTS_PER_TERM * terms
  },

  prepare(table, { problem }, blocks, isShown) {
    const training = likelihoodOn(table, problem, blocks)
    const runs = runsWithin(problem.design.layout, blocks)
    const expansion = expand(training, runs)
    const { family, weightScale } = training.likelihood
    const tryOn = (learner: LinearLearner, series: Series, split: Blocks): Trial =>
      scoped(() => {
        const quadratic = expansion(split.training, split.tested)
        const solutions = learner.quadratic?.(quadratic, series, 'tuning')
        if (!solutions) throw new TypeError(`${learner.name} cannot be tuned on an expansion`)
        return { errors: quadratic.losses(solutions), converged: solutions.converged }
      })
    return (model, series, splits) => {
      const learner = learners.get(model) as LinearLearner
      const trials = splits.map((split) => tryOn(learner, series, split))
      if (!isShown) return trials
      // Far from its pilot an expansion misjudges the loss, but hardly how much worse that is on held-out rows.
      const exact = scoped(() => solve(learner, training, series, 'tuning').trainingLosses ?? [])
      const rough = tryOn(learner, series, { training: blocks, tested: blocks }).errors
      const gaps = exact.map(
        (loss, i) => (loss * family.lossScale) / weightScale - sum(rough.map((own) => own[i])) / training.rows,
      )
      const rowsIn = (block: number): number => sum((runs.get(block) ?? []).map(([from, to]) => to - from))
      return trials.map(({ errors, converged }, k) => ({
        errors: errors.map((own, test) => own.map((loss, i) => loss + gaps[i] * rowsIn(splits[k].tested[test]))),
        converged,
      }))
    }
  },
}

export function linearModel(learner: LinearLearner): Model {
  const {
    absolute,
    leastSquares,
    likelihood,
    takes = ({ isQuadratic }) => Boolean(isQuadratic ? leastSquares : likelihood),
  } = learner
  const model: Model<LinearSet, LinearFit> = {
    ...learner,
    kind: 'linear',
    takes,
    prepare,
    shortcut: learner.quadratic && byExpansion,
    valuesOn: absolute && (({ training }, series) => absolute(training, series)),
    evaluate({ training }, series) {
      const solutions = solve(learner, training, series, 'tuning')
      return { errors: training.losses(solutions), converged: solutions.converged }
    },
    fit: (set, candidate) => linearFitOf(set, solve(learner, set.training, candidate, set.purpose)),
    predict: predictLinear,
    report: (set, series, index, pathLength) =>
      reportLinear(set, series, index, {
        solve: (stretch, purpose) => solve(learner, set.training, stretch, purpose),
        lambdas:
          series.parameter === 'lambda' && pathLength > 1
            ? (absolute?.(set.training, series) ?? series.values).slice(0, pathLength)
            : null,
        hasCriteria: learner.hasCriteria ?? false,
      }),
    restore: (comparison, stored) => linearResponder(comparison, stored as LinearResult),
  }
  learners.set(model, learner)
  return model
}
