import type { CoefficientPath, Params } from '@shared/comparison'
import { range } from '../arrays'
import type { Design } from '../design/design'
import type { Scaling } from '../design/scaling'
import { trainingOn, type Problem, type Training } from '../design/training'
import { rowOf, scoped } from '../linalg/workspace'
import { models } from '../models'
import { interceptOf, inUserUnits, type LinearFits } from '../models/linear-fit'
import { stretchOf, type Dependence, type Solutions } from '../models/model'
import type { Table } from '../table'
import type { Entry } from './trials'
import type { Choice } from './tuning'

/** The most terms that a stored coefficient path follows. */
const PATH_LINES = 100

interface Context {
  problem: Problem
  entries: Entry[]
}

export interface FinalModel {
  intercept: number
  estimates: Float64Array
  featureCount: number
  converged: boolean
  /** By term, not by position. */
  dependences: Dependence[]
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
  return {
    intercept: interceptOf(scaling, estimates),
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
  return models[model].fit(training, stretchOf(series, choice.index, choice.index + 1), purpose)
}

function pathOf(
  design: Design,
  scaling: Scaling,
  { coefficients }: Solutions,
  chosen: number,
): Omit<CoefficientPath, 'lambdas'> {
  const rows = range(0, coefficients.count).map((index) => rowOf(coefficients, index))
  const peaks = new Float64Array(scaling.terms.length)
  const scales = scaling.sds.map((sd) => scaling.targetSd / sd)
  const intercepts = rows.map((row) => {
    let intercept = scaling.targetMean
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

/** One model on all rows: its chosen candidate, and the first `length` of that candidate's series. */
export function fitFinal(
  table: Table,
  { problem, entries }: Context,
  { choice, length }: { choice: Choice; length: number },
): FinalModel & { path: CoefficientPath | null; paramsByEntry: Params[][] } {
  const { design } = problem
  const training = trainingOn(table, problem, range(0, design.layout.blocks))
  const { model, series } = entries[choice.entry]
  const path =
    length > 1
      ? scoped(() => {
          const stretch = stretchOf(series, 0, length)
          const lambdas = models[model].params(training, stretch).map(({ lambda }) => lambda)
          return {
            lambdas,
            ...pathOf(design, training.scaling, models[model].fit(training, stretch, 'tuning'), choice.index),
          }
        })
      : null
  return {
    ...finalModelOf(design, training.scaling, fitChoice(training, entries, choice, 'reported')),
    path,
    paramsByEntry: entries.map((entry) => (entry.model === model ? models[model].params(training, entry.series) : [])),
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
    targetMean: scaling.targetMean,
    estimates: fits.map((fit) => fit.estimates),
    converged: fits.map((fit) => fit.converged),
  }
}
