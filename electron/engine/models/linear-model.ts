// Makes a model of a learner that gives a coefficient for each term.
import type { LinearResult } from '@shared/comparison'
import type { Table } from '../compute/table'
import { families } from '../families'
import type { Family } from '../families/family'
import type { Scaling } from '../matrix/scaling'
import {
  leastSquaresOn,
  likelihoodOn,
  type LeastSquaresTraining,
  type LikelihoodTraining,
  type Objective,
  type Quadratic,
} from '../matrix/training'
import type { Solutions } from '../solvers/solutions'
import { byExpansion } from './by-expansion'
import { linearEffects } from './linear-effects'
import { linearFitOf, linearResponder, predictLinear, type LinearFit, type LinearSet } from './linear-fit'
import { reportLinear } from './linear-report'
import type { Blocks, Model, ModelBasics, Purpose, Series, Setting } from './model'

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

export interface LinearModel extends Model<LinearSet, LinearFit> {
  learner: LinearLearner
}

function solve(learner: LinearLearner, training: LinearSet['training'], series: Series, purpose: Purpose): Solutions {
  const solutions =
    'likelihood' in training
      ? learner.likelihood?.(training, series, purpose)
      : learner.leastSquares?.(training, series, purpose)
  if (!solutions) throw new TypeError(`${learner.name} cannot take this target`)
  return solutions
}

function prepare(table: Table, { problem }: Setting, { training, tested }: Blocks, purpose: Purpose): LinearSet {
  const { design, split } = problem
  const trainingOn = families[design.family].isQuadratic ? leastSquaresOn : likelihoodOn
  const own = trainingOn(table, problem, training, purpose === 'tuning' ? tested : [])
  return { design, purpose, training: own, dependent: split && { table, split } }
}

export function linearModel(learner: LinearLearner): LinearModel {
  const {
    absolute,
    leastSquares,
    likelihood,
    takes = ({ isQuadratic }) => Boolean(isQuadratic ? leastSquares : likelihood),
  } = learner
  return {
    ...learner,
    learner,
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
    restore(comparison, stored) {
      const responder = linearResponder(comparison, stored as LinearResult)
      return { ...responder, effects: () => linearEffects(comparison, stored as LinearResult, responder.features) }
    },
  }
}
