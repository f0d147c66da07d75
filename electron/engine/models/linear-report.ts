// A linear model on all rows, with its tests and its path.
import type { CoefficientPath } from '@shared/comparison'
import { range } from '../compute/arrays'
import { rowOf, scoped } from '../compute/workspace'
import { filledColumns, type Design } from '../matrix/design'
import { unexplainedShare } from '../matrix/products'
import type { Scaling } from '../matrix/scaling'
import { criteriaOf, testsOf } from '../solvers/inference'
import { spreadsOf } from '../solvers/sandwich'
import type { Solutions } from '../solvers/solutions'
import { linearFitOf, type LinearSet } from './linear-fit'
import { stretchOf, type Purpose, type Report, type Series } from './model'

/** The most terms that a stored coefficient path follows. */
const PATH_LINES = 100

function countFeatures(design: Design, { terms }: Scaling, coefficients: Float64Array): number {
  let [count, last] = [0, -1]
  for (let j = 0; j < terms.length; j++) {
    if (coefficients[j] === 0 || design.featureOfTerm[terms[j]] === last) continue
    last = design.featureOfTerm[terms[j]]
    count++
  }
  return count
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

/** A candidate's mean squared error, log loss or deviance on the training rows. */
function trainingLoss({ training }: LinearSet, { coefficients, trainingLosses }: Solutions, index: number): number {
  if ('likelihood' in training) {
    const { family, weightScale } = training.likelihood
    return ((trainingLosses?.[index] ?? NaN) * family.lossScale) / weightScale
  }
  const share = trainingLosses?.[index] ?? scoped(() => unexplainedShare(training.products, rowOf(coefficients, index)))
  return share * training.scaling.targetSd ** 2
}

function criteriaAlong(set: LinearSet, solutions: Solutions): CoefficientPath['criteria'] {
  const smallest = Number.EPSILON * set.training.scaling.targetSd ** 2
  const points = range(0, solutions.coefficients.rows).flatMap((i) => {
    const terms = rowOf(solutions.coefficients, i).reduce((count, value) => count + Number(value !== 0), 0)
    return criteriaOf(set.design, terms, Math.max(trainingLoss(set, solutions, i), smallest)) ?? []
  })
  return points.length ? { aic: points.map(({ aic }) => aic), bic: points.map(({ bic }) => bic) } : null
}

interface Reporter {
  solve(series: Series, purpose: Purpose): Solutions
  /** The penalties whose path is wanted. */
  lambdas: number[] | null
  hasCriteria: boolean
}

export function reportLinear(
  set: LinearSet,
  series: Series,
  index: number,
  { solve, lambdas, hasCriteria }: Reporter,
): Report {
  const {
    design,
    training: { scaling },
  } = set
  const reported = solve(stretchOf(series, index, index + 1), 'reported')
  const { centre, means, estimates, converged } = linearFitOf(set, reported)
  const intercept = estimates.reduce((left, estimate, term) => left - estimate * means[term], centre)
  const termAt = (position: number): number => scaling.terms[position]
  const separation = reported.separation && {
    terms: reported.separation.positions.map(termAt),
    complete: reported.separation.complete,
  }
  const unbounded = new Set(separation?.terms)
  const bounded = [
    separation ? null : intercept,
    ...Array.from(estimates, (estimate, term) => (separation?.complete || unbounded.has(term) ? null : estimate)),
  ]
  const loss = trainingLoss(set, reported, 0)
  // Tests mean nothing once the data has chosen the features, nor on blanks that were filled in.
  const isTested =
    reported.information && scaling.width === design.featureOfTerm.length && !filledColumns(design).length
  const information = isTested ? reported.information : undefined
  const spreads =
    information && set.dependent && spreadsOf(set.dependent, design, scaling, information, { centre, estimates })

  const followPath = (penalties: number[]): CoefficientPath => {
    const solutions = solve(stretchOf(series, 0, penalties.length), 'tuning')
    // The path is solved less finely, and must show the model's own coefficients where it passes through it.
    rowOf(solutions.coefficients, index).set(rowOf(reported.coefficients, 0))
    solutions.intercepts?.splice(index, 1, centre)
    solutions.trainingLosses?.splice(index, 1, ...(reported.trainingLosses ?? []))
    return {
      lambdas: penalties,
      criteria: hasCriteria ? criteriaAlong(set, solutions) : null,
      ...pathOf(design, scaling, solutions, index),
    }
  }
  return {
    stored: {
      kind: 'linear',
      featureCount: countFeatures(design, scaling, rowOf(reported.coefficients, 0)),
      intercept,
      estimates: Array.from(estimates),
      separating: separation?.terms ?? [],
      path: lambdas && scoped(() => followPath(lambdas)),
      tests: information ? testsOf(design, scaling, bounded, information, loss, spreads) : null,
    },
    converged,
    dependences: reported.dependences?.map(({ dropped, others }) => ({
      dropped: termAt(dropped),
      others: others.map(termAt),
    })),
    separation,
    statistics: { estimates: bounded, loss },
  }
}
