import type { CoefficientPath, Params, Tests } from '@shared/comparison'
import { range, sum } from '../compute/arrays'
import type { Table } from '../compute/table'
import { rowOf, scoped } from '../compute/workspace'
import type { Design } from '../matrix/design'
import { unexplainedShare } from '../matrix/products'
import type { Scaling } from '../matrix/scaling'
import { trainingOn, type Problem, type Training } from '../matrix/training'
import { modelOfKind } from '../models'
import { criteriaOf, testsOf } from '../models/inference'
import { interceptOf, inUserUnits, type LinearFits } from '../models/linear-fit'
import { paramsOf, stretchOf, type Dependence, type Solutions } from '../models/model'
import type { Context, Entry } from './trials'
import type { Choice } from './tuning'

/** The most terms that a stored coefficient path follows. */
const PATH_LINES = 100

export interface FinalModel {
  intercept: number
  /** The prediction at the terms' means. */
  centre: number
  estimates: Float64Array
  featureCount: number
  converged: boolean
  /** By term, not by position. */
  dependences: Dependence[]
  separation: { terms: number[]; complete: boolean } | null
}

function countFeatures(design: Design, { terms }: Scaling, coefficients: Float64Array): number {
  let [count, last] = [0, -1]
  for (let j = 0; j < terms.length; j++) {
    if (coefficients[j] === 0 || design.featureOfTerm[terms[j]] === last) continue
    last = design.featureOfTerm[terms[j]]
    count++
  }
  return count
}

export function finalModelOf(design: Design, scaling: Scaling, solutions: Solutions): FinalModel {
  const coefficients = rowOf(solutions.coefficients, 0)
  const estimates = inUserUnits(scaling, coefficients, design.featureOfTerm.length)
  const centre = solutions.intercepts?.[0] ?? scaling.targetMean
  const { separation } = solutions
  return {
    centre,
    intercept: interceptOf(scaling, centre, estimates),
    separation: separation
      ? { terms: separation.positions.map((j) => scaling.terms[j]), complete: separation.complete }
      : null,
    estimates,
    featureCount: countFeatures(design, scaling, coefficients),
    converged: solutions.converged,
    dependences: (solutions.dependences ?? []).map(({ dropped, others }) => ({
      dropped: scaling.terms[dropped],
      others: others.map((position) => scaling.terms[position]),
    })),
  }
}

export function fitChoice(
  training: Training,
  entries: Entry[],
  choice: Choice,
  purpose: 'scored' | 'reported',
): Solutions {
  const { model, series } = entries[choice.entry]
  return modelOfKind(model, 'linear').fit(training, stretchOf(series, choice.index, choice.index + 1), purpose)
}

function pathOf(
  design: Design,
  scaling: Scaling,
  { coefficients, intercepts: centres }: Solutions,
  chosen: number,
): Omit<CoefficientPath, 'lambdas' | 'criteria'> {
  const rows = range(0, coefficients.rows).map((index) => rowOf(coefficients, index))
  const peaks = new Float64Array(scaling.terms.length)
  const scales = scaling.sds.map((sd) => scaling.targetSd / sd)
  const intercepts = rows.map((row, index) => {
    let intercept = centres?.[index] ?? scaling.targetMean
    for (let j = 0; j < row.length; j++) {
      peaks[j] = Math.max(peaks[j], Math.abs(row[j]))
      intercept -= row[j] * scales[j] * scaling.means[j]
    }
    return intercept
  })
  const strongest = range(0, peaks.length)
    .filter((j) => peaks[j] > 0)
    .sort((a, b) => Math.abs(rows[chosen][b]) - Math.abs(rows[chosen][a]) || peaks[b] - peaks[a])
    .slice(0, PATH_LINES)
  return {
    intercepts,
    featureCounts: rows.map((row) => countFeatures(design, scaling, row)),
    lines: strongest.map((j) => ({ term: scaling.terms[j], estimates: rows.map((row) => row[j] * scales[j]) })),
  }
}

/** The intercept, and then each term; null where a separation leaves it without bound. */
export function boundedEstimates({ intercept, estimates, separation }: FinalModel): (number | null)[] {
  const isUnbounded = (term: number): boolean => Boolean(separation?.complete || separation?.terms.includes(term))
  return [
    separation ? null : intercept,
    ...Array.from(estimates, (estimate, term) => (isUnbounded(term) ? null : estimate)),
  ]
}

/** Tests mean nothing once the data has chosen the features. */
export function testsFor(
  { design }: Problem,
  { scaling }: Training,
  { information }: Solutions,
  model: FinalModel,
): Tests | null {
  const wasSelected = scaling.width < design.featureOfTerm.length
  return information && !wasSelected ? testsOf(boundedEstimates(model), scaling, information) : null
}

/** Each candidate's mean loss on the training rows, which must also be the tested ones if the target is yes/no. */
export function trainingLosses(training: Training, solutions: Solutions): number[] {
  const { coefficients } = solutions
  const candidates = range(0, coefficients.rows)
  if (!training.yesNo) return candidates.map((i) => unexplainedShare(training.products, rowOf(coefficients, i)))
  const byBlock = training.losses(solutions)
  return candidates.map((i) => sum(byBlock.map((losses) => losses[i])) / training.scaling.rows)
}

export function wholeTraining(table: Table, problem: Problem): Training {
  const blocks = range(0, problem.design.layout.blocks)
  return trainingOn(table, problem, blocks, problem.design.yesNo ? blocks : [])
}

function criteriaAlong(training: Training, solutions: Solutions): CoefficientPath['criteria'] {
  const { rows, targetSd } = training.scaling
  const points = trainingLosses(training, solutions).map((loss, i) => {
    const terms = rowOf(solutions.coefficients, i).reduce((count, value) => count + Number(value !== 0), 0)
    return criteriaOf(rows, terms, Math.max(loss, Number.EPSILON) * targetSd ** 2, !training.yesNo)
  })
  return { aic: points.map(({ aic }) => aic), bic: points.map(({ bic }) => bic) }
}

/** Each candidate's parameters, as they come out on this training set. */
export function paramsOn(training: Training, { model, series }: Entry): Params[] {
  return paramsOf(series, modelOfKind(model, 'linear').absolute?.(training, series) ?? series.values)
}

/** One model on all rows: its chosen candidate, and the first `length` of a penalty's path. */
export function fitFinal(
  table: Table,
  { problem, entries }: Context,
  { choice, length }: { choice: Choice; length: number },
): FinalModel & { path: CoefficientPath | null; tests: Tests | null; paramsByEntry: Params[][] } {
  const { design } = problem
  const training = wholeTraining(table, problem)
  const { model, series } = entries[choice.entry]
  const paramsByEntry = entries.map((entry) => (entry.model === model ? paramsOn(training, entry) : []))
  const reported = fitChoice(training, entries, choice, 'reported')
  const followPath = (): CoefficientPath => {
    const solutions = modelOfKind(model, 'linear').fit(training, stretchOf(series, 0, length), 'tuning')
    // The path is solved less finely, and must show the model's own coefficients where it passes through it.
    rowOf(solutions.coefficients, choice.index).set(rowOf(reported.coefficients, 0))
    solutions.intercepts?.splice(choice.index, 1, ...(reported.intercepts ?? []))
    const lambdas = paramsByEntry[choice.entry].slice(0, length).map(({ lambda }) => Number(lambda))
    const criteria = model === 'lasso' ? criteriaAlong(training, solutions) : null
    return { lambdas, criteria, ...pathOf(design, training.scaling, solutions, choice.index) }
  }
  const final = finalModelOf(design, training.scaling, reported)
  return {
    ...final,
    tests: testsFor(problem, training, reported, final),
    path: length > 1 && series.parameter === 'lambda' ? scoped(followPath) : null,
    paramsByEntry,
  }
}

/** Each model's chosen candidate, on one fold's training rows. */
export function fitFold(
  table: Table,
  { problem, entries }: Context,
  { blocks, choices }: { blocks: number[]; choices: Choice[] },
): LinearFits & { converged: boolean[] } {
  const training = trainingOn(table, problem, blocks)
  const { scaling } = training
  const fits = choices.map((choice) =>
    scoped(() => finalModelOf(problem.design, scaling, fitChoice(training, entries, choice, 'scored'))),
  )
  const means = new Float64Array(problem.design.featureOfTerm.length)
  scaling.terms.forEach((term, j) => (means[term] = scaling.means[j]))
  return {
    means,
    centres: fits.map((fit) => fit.centre),
    estimates: fits.map((fit) => fit.estimates),
    converged: fits.map((fit) => fit.converged),
  }
}
